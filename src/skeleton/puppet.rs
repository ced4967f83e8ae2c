//! One armature as it plays.

use std::sync::Arc;

use super::{Attachment, Content, Motion, Pose, Rig, Slot, posture::Posture};
use crate::{
    animation::Moment,
    math::{Affine2, Vec2},
};

/// The seconds of a cross-fade that neither the game nor the clip has chosen.
const USUAL_FADE: f32 = 0.15;
/// A frame reports the events of at most so many of the latest rounds.
pub const MOST_ROUNDS: f64 = 64.0;

#[derive(Clone, Default)]
pub struct Puppet {
    pub armature: usize,
    pub playing: Option<Playing>,
    fade: Option<Box<Fade>>,
    pub posture: Posture,
    pub places: Vec<Affine2>,
    /// The armatures that it shows, with the slot and the attachment of each, in that order.
    pub guests: Vec<((usize, usize), Puppet)>,
}

#[derive(Clone, Copy)]
pub struct Playing {
    pub clip: usize,
    /// Seconds since it began, as of the last frame, if there has been one.
    pub time: Option<f64>,
}

#[derive(Clone)]
struct Fade {
    /// The old clip plays on. Without one, `posture` stands still.
    from: Option<Playing>,
    posture: Posture,
    left: f32,
    seconds: f32,
}

/// What the game has changed, by index.
#[derive(Clone, Default)]
pub struct Overrides {
    pub skin: usize,
    pub pins: Vec<(usize, Vec2)>,
    pub offsets: Vec<(usize, Pose)>,
    pub shown: Vec<(usize, Option<usize>)>,
    /// Whether the armatures within it stay at rest too.
    pub rests: bool,
}

impl Playing {
    /// The clip, and the time within it.
    fn moment(self, clips: &[Motion]) -> (&Motion, f32) {
        let (clip, time) = (&clips[self.clip], self.time.unwrap_or(0.0));
        let is_over = self.is_over(clip) || clip.seconds == 0.0;
        let rounds = (time / f64::from(clip.seconds)) as u64;
        (clip, if is_over { clip.seconds } else { (time - rounds as f64 * f64::from(clip.seconds)) as f32 })
    }

    pub fn is_over(self, clip: &Motion) -> bool {
        clip.repeats > 0 && self.time.is_some_and(|time| time >= f64::from(clip.seconds) * f64::from(clip.repeats))
    }

    /// Calls `passed` for each round that it touches, with the times that it leaves behind and how the round ends.
    fn advance(&mut self, clip: &Motion, seconds: f32, mut passed: impl FnMut(&dyn Fn(f32) -> bool, Option<Moment>)) {
        if self.is_over(clip) {
            return;
        }
        let (length, last) = (f64::from(clip.seconds), f64::from(clip.repeats.wrapping_sub(1)));
        let (before, now) = (self.time.unwrap_or(-f64::MIN_POSITIVE), self.time.unwrap_or(0.0) + f64::from(seconds));
        self.time = Some(now);
        let round_at = |time: f64| if length > 0.0 { (time / length).min(last) as u64 } else { 0 };
        for round in round_at(before).max(round_at(now - MOST_ROUNDS * length))..=round_at(now) {
            let start = round as f64 * length;
            let end = if round < round_at(now) {
                Some(Moment::Looped)
            } else {
                self.is_over(clip).then_some(Moment::Finished)
            };
            passed(&|time| before < start + f64::from(time) && start + f64::from(time) <= now, end);
        }
    }
}

impl Puppet {
    pub fn new(armature: usize) -> Self {
        Self { armature, ..Self::default() }
    }

    /// Starts a clip, or with `None` comes to rest.
    pub fn play(&mut self, rig: &Rig, clip: Option<usize>, fade: Option<f32>) {
        let clips = &rig.builds[self.armature].armature.clips;
        let clip = clip.filter(|&clip| clip < clips.len());
        let seconds = fade.or(clip.and_then(|clip| clips[clip].fade)).unwrap_or(USUAL_FADE);
        let from = std::mem::replace(&mut self.playing, clip.map(|clip| Playing { clip, time: None }));
        let from = from.filter(|from| self.fade.is_none() && from.time.is_some());
        let fades = seconds > 0.0 && seconds.is_finite() && !self.places.is_empty();
        self.fade = fades.then(|| Box::new(Fade { from, posture: self.posture.clone(), left: seconds, seconds }));
    }

    fn play_named(&mut self, rig: &Rig, name: Option<&str>) {
        let armature = &rig.builds[self.armature].armature;
        let named = name.and_then(|name| armature.clips.iter().position(|clip| *clip.name == *name));
        self.play(rig, named.or(Some(armature.first_clip)), None);
    }

    pub fn advance(
        &mut self,
        rig: &Rig,
        seconds: f32,
        overrides: &Overrides,
        report: &mut dyn FnMut(&Arc<str>, Moment),
    ) {
        let (build, mut cues) = (&rig.builds[self.armature], Vec::new());
        let clips = &build.armature.clips;
        if let Some(playing) = &mut self.playing {
            let clip = &clips[playing.clip];
            playing.advance(clip, seconds, |is_passed, end| {
                let markers = clip.markers.iter().filter(|marker| is_passed(marker.0));
                markers
                    .map(|marker| Moment::Marker(marker.1.clone()))
                    .chain(end)
                    .for_each(|own| report(&clip.name, own));
                cues.extend(clip.cues.iter().filter(|cue| is_passed(cue.0)));
            });
        }
        self.posture.sample(&build.rest, self.playing.map(|playing| playing.moment(clips)));
        if let Some(fade) = &mut self.fade {
            if let Some(from) = &mut fade.from {
                from.advance(&clips[from.clip], seconds, |_, _| {});
                fade.posture.sample(&build.rest, Some(from.moment(clips)));
            }
            fade.left -= seconds;
            self.posture.mix(&fade.posture, fade.left.max(0.0) / fade.seconds);
            self.fade.take_if(|fade| fade.left <= 0.0);
        }
        overrides.shown.iter().for_each(|&(slot, number)| self.posture.slots[slot].1 = number);
        // Offsets stay out of the posture, or a fade from it would count them twice.
        let mut adjusted = (!overrides.offsets.is_empty()).then(|| self.posture.clone());
        if let Some(posture) = &mut adjusted {
            for (bone, by) in &overrides.offsets {
                let pose = &mut posture.bones[*bone];
                (pose.position, pose.scale) = (pose.position + by.position, pose.scale * by.scale);
                (pose.rotation, pose.skew) = (pose.rotation + by.rotation, pose.skew + by.skew);
            }
        }
        build.plan.solve(
            &build.armature,
            adjusted.as_ref().unwrap_or(&self.posture),
            &overrides.pins,
            &mut self.places,
        );

        if build.hosts.is_empty() {
            return;
        }
        let (mut old, within) =
            (std::mem::take(&mut self.guests), Overrides { rests: overrides.rests, ..Default::default() });
        for &slot in &build.hosts {
            let shown = build.armature.slots[slot].attachment(self.posture.slots[slot].1, overrides.skin);
            let Some((which, Attachment { content: Content::Armature { index, clip, .. }, .. })) = shown else {
                continue;
            };
            let known = old.binary_search_by_key(&(slot, which), |guest| guest.0);
            let mut guest = known.map_or_else(|_| Self::new(*index), |known| std::mem::take(&mut old[known].1));
            let cue = cues.iter().rfind(|cue| cue.1 == slot).map(|cue| &*cue.2);
            if !within.rests && (guest.playing.is_none() || cue.is_some()) {
                guest.play_named(rig, cue.or(clip.as_deref()));
            }
            guest.advance(rig, seconds, &within, &mut |clip, moment| {
                if let Moment::Marker(_) = moment {
                    report(clip, moment);
                }
            });
            self.guests.push(((slot, which), guest));
        }
    }
}

impl Slot {
    /// The one with this number in a skin, or else in the first skin, and its place in the list.
    #[inline]
    pub(super) fn attachment(&self, number: Option<usize>, skin: usize) -> Option<(usize, &Attachment)> {
        let find =
            |skin| self.attachments.iter().enumerate().find(|(_, own)| (Some(own.number), own.skin) == (number, skin));
        find(skin).or_else(|| find(0))
    }
}
