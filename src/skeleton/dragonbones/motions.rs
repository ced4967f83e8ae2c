//! Timelines, which become tracks.

use std::{
    f32::consts::{PI, TAU},
    sync::Arc,
};

use serde::Deserialize;

use super::{
    Names, Reading,
    file::{Animation, Key, Tint, is_off},
    skins::{Meshes, skin_name},
};
use crate::{
    math::{Vec2, vec2},
    skeleton::{Armature, Content, Curve, Keyframe, Motion, Track, posture::shortest},
};

/// What a clip can name.
pub struct Cast<'a> {
    pub bones: Names<'a>,
    pub slots: Names<'a>,
    pub reaches: Names<'a>,
    pub meshes: Meshes<'a>,
    /// Frames a second.
    pub rate: f32,
}

/// The time of one clip.
#[derive(Clone, Copy)]
struct Clock {
    /// Frames a second.
    rate: f32,
    seconds: f32,
    repeats: bool,
}

impl Clock {
    fn timed(self, keys: &[Key]) -> impl Iterator<Item = (f32, &Key)> {
        let starts = keys
            .iter()
            .scan(0.0, |frame, key| Some(std::mem::replace(frame, *frame + key.duration.unwrap_or(1.0).max(0.0))));
        starts.map(move |frame| frame / self.rate).zip(keys)
    }

    /// If the clip repeats, a last key that tweens heads back to the first. There is no track without keys.
    fn keys<T>(self, keys: &[Key], mut value: impl FnMut(&Key) -> T) -> Option<Vec<Keyframe<T>>> {
        let mut all: Vec<_> =
            self.timed(keys).map(|(time, key)| Keyframe { time, value: value(key), curve: curve(key) }).collect();
        if all.last()?.time < self.seconds && self.repeats && all.len() > 1 && !matches!(all.last()?.curve, Curve::Hold)
        {
            all.push(Keyframe::new(self.seconds, value(&keys[0])));
        }
        Some(all)
    }

    /// Angles are made to run on from one another: the shortest way, or round as often as the key before says.
    fn turns(self, keys: &[Key]) -> Option<Vec<Keyframe<Vec2>>> {
        let mut before: Option<(Vec2, f32)> = None;
        self.keys(keys, |key| {
            let pose = key.transform.pose();
            let given = vec2(pose.rotation + key.rotate.to_radians(), pose.skew + key.skew.to_radians());
            let turn = before.map_or(given, |(old, rounds)| {
                let step = (given - old).map(shortest);
                let further = if step.x * rounds >= 0.0 && rounds != 0.0 { rounds - rounds.signum() } else { rounds };
                old + step + Vec2::X * further * TAU
            });
            before.insert((turn, key.clockwise)).0
        })
    }
}

impl Reading<'_> {
    pub fn motion(&mut self, json: &Animation, cast: &Cast, armature: &Armature) -> Result<Motion, String> {
        let rate = cast.rate / json.scale.filter(|&scale| scale > 0.0).unwrap_or(1.0);
        let seconds = json.duration.unwrap_or(1.0).max(0.0) / rate;
        let (name, repeats) = (json.name.as_str().into(), json.play_times.unwrap_or(1));
        let (clock, mut motion) = (
            Clock { rate, seconds, repeats: repeats != 1 },
            Motion { name, seconds, repeats, fade: json.fade_in_time, ..Default::default() },
        );
        self.note(!json.timeline.is_empty(), "the generic timelines of version 5.6");
        events(clock, &json.frame, None, cast, &mut motion);

        // Before version 5.5, one list of keys held all that a bone or a slot does.
        let either = |own, all| if Vec::is_empty(own) { all } else { own };
        for line in &json.bone {
            let Ok(bone) = cast.bones.find(&line.name).map_err(|fault| self.note(true, fault)) else { continue };
            let pair = |key: &Key, old: Vec2| vec2(key.x.unwrap_or(old.x), key.y.unwrap_or(old.y));
            let moves =
                clock.keys(either(&line.translate_frame, &line.frame), |key| pair(key, key.transform.pose().position));
            let scales =
                clock.keys(either(&line.scale_frame, &line.frame), |key| pair(key, key.transform.pose().scale));
            motion.tracks.extend(moves.map(|keys| Track::Move(bone, keys)));
            motion
                .tracks
                .extend(clock.turns(either(&line.rotate_frame, &line.frame)).map(|keys| Track::Turn(bone, keys)));
            motion.tracks.extend(scales.map(|keys| Track::Scale(bone, keys)));
            events(clock, &line.frame, None, cast, &mut motion);
        }
        for line in &json.slot {
            let Ok(slot) = cast.slots.find(&line.name).map_err(|fault| self.note(true, fault)) else { continue };
            let displays = either(&line.display_frame, &line.frame);
            let shown = clock.keys(displays, |key| {
                key.value.as_i64().or(key.display_index.map(Into::into)).unwrap_or(0).try_into().ok()
            });
            let tints = clock.keys(either(&line.color_frame, &line.frame), |key| {
                self.tint(&key.color.clone().or_else(|| Tint::deserialize(&key.value).ok()).unwrap_or_default())
            });
            motion.tracks.extend(
                shown.map(|keys| Track::Show(slot, keys)).into_iter().chain(tints.map(|keys| Track::Tint(slot, keys))),
            );
            events(clock, displays, Some(slot), cast, &mut motion);
        }
        for line in &json.ik {
            let Ok(reach) = cast.reaches.find(&line.name).map_err(|fault| self.note(true, fault)) else { continue };
            let keys = clock.keys(&line.frame, |key| (key.weight.unwrap_or(1.0), !is_off(&key.bend_positive)));
            motion.tracks.extend(keys.map(|keys| Track::Reach(reach, keys)));
        }
        for line in &json.ffd {
            for &(slot, attachment) in
                cast.meshes.get(&[skin_name(&line.skin), &line.slot, &line.name]).into_iter().flatten()
            {
                let Content::Mesh(mesh) = &armature.slots[slot].attachments[attachment].content else { continue };
                self.spend(1 + (line.frame.len() + 1) * (mesh.vertices.len() + 8) * 2)?;
                let keys = clock.keys(&line.frame, |key| shifts(key, mesh.vertices.len()));
                motion.tracks.extend(keys.map(|keys| Track::Deform(slot, attachment, keys)));
            }
        }
        if let Some(line) = &json.z_order {
            self.spend(line.frame.len() * armature.slots.len())?;
            motion
                .tracks
                .extend(clock.keys(&line.frame, |key| order(&key.z_order, armature.slots.len())).map(Track::Order));
        }
        Ok(motion)
    }
}

fn events(clock: Clock, keys: &[Key], slot: Option<usize>, cast: &Cast, motion: &mut Motion) {
    for (time, key) in clock.timed(keys) {
        let typed = key.events.iter().chain(key.actions.iter().filter(|action| action.clip().is_none()));
        let names = key.event.iter().chain(&key.sound).chain(typed.flat_map(|action| &action.name));
        motion.markers.extend(names.filter(|name| !name.is_empty()).map(|name| (time, name.as_str().into())));
        let cues = key.actions.iter().filter_map(|action| {
            Some((action.slot.as_ref().and_then(|name| cast.slots.find(name).ok()).or(slot)?, action.clip()?))
        });
        motion.cues.extend(cues.chain(slot.zip(key.action.as_ref())).map(|(slot, clip)| (time, slot, clip.clone())));
    }
}

/// A key has only a stretch of the numbers.
fn shifts(key: &Key, count: usize) -> Vec<Vec2> {
    let number =
        |index: usize| index.checked_sub(key.offset).and_then(|at| key.vertices.get(at)).copied().unwrap_or(0.0);
    (0..count).map(|vertex| vec2(number(vertex * 2), number(vertex * 2 + 1))).collect()
}

/// Pairs say how far some slots move, and the others fill the gaps in their own order.
fn order(pairs: &[i64], count: usize) -> Arc<[usize]> {
    let (mut places, mut moved) = (vec![None; count], vec![false; count]);
    for &[slot, by] in pairs.as_chunks().0 {
        let within = |index: i64| usize::try_from(index).ok().filter(|&index| index < count);
        if let Some((slot, to)) = within(slot).zip(within(slot.saturating_add(by)))
            && !moved[slot]
            && places[to].is_none()
        {
            (places[to], moved[slot]) = (Some(slot), true);
        }
    }
    let mut others = (0..count).filter(|&slot| !moved[slot]);
    places.into_iter().filter_map(|place| place.or_else(|| others.next())).collect()
}

fn curve(key: &Key) -> Curve {
    if let Some(numbers) = key.curve.as_ref().filter(|numbers| numbers.len() % 6 == 4) {
        let inner = numbers.as_chunks().0.iter().map(|&point| Vec2::from(point));
        let points = Vec::from_iter([Vec2::ZERO].into_iter().chain(inner).chain([Vec2::ONE]));
        return Curve::from_fn(|time| bezier(&points, time));
    }
    let eased = |amount: f32, shape: fn(f32) -> f32| Curve::from_fn(|time| time + (shape(time) - time) * amount);
    match key.tween_easing.as_f64().map(|easing| easing as f32) {
        None => Curve::Hold,
        Some(easing @ -1.0..0.0) => eased(-easing, |time| time * time),
        Some(easing @ f32::EPSILON..=1.0) => eased(easing, |time| time * (2.0 - time)),
        Some(easing @ 1.0..=2.0) => eased(easing - 1.0, |time| 0.5 - 0.5 * (time * PI).cos()),
        Some(_) => Curve::Linear,
    }
}

/// The y at an x, of cubic curves that lie end to end.
fn bezier(points: &[Vec2], x: f32) -> f32 {
    let piece = points.windows(4).step_by(3).find(|piece| x <= piece[3].x).unwrap_or(&points[points.len() - 4..]);
    let at = |t: f32| {
        let [a, b, c] = [0, 1, 2].map(|index| piece[index].lerp(piece[index + 1], t));
        a.lerp(b, t).lerp(b.lerp(c, t), t)
    };
    at((2..22).fold(0.5, |t, halvings| t + 0.5f32.powi(halvings).copysign(x - at(t).x))).y
}
