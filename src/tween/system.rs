//! An entity's tweens are looked at only when it is *due*: when a step starts or ends, or the game changes them.

use std::time::Duration;

use bevy_ecs::{entity_disabling::Disabled, prelude::*};
use bevy_time::prelude::*;

use super::{
    Tween, TweenFinished,
    component::{Track, Turn},
    lane::Lanes,
    node::{FOREVER, Span},
};
use crate::table::{Changes, DENSE, EvenDisabled};

/// When the entity is next due, by game time and by real time.
#[derive(Component, Default)]
pub struct Due([i64; 2]);

/// Game time and real time, at the start and the end of this frame.
#[derive(Clone, Copy)]
pub struct Clocks {
    before: [i64; 2],
    now: [i64; 2],
}

/// Lists the entities that are due, in the order that they fell due.
pub fn find_due(
    mut tweens: Query<(Entity, &mut Due, Option<Ref<Tween>>, Has<Disabled>), EvenDisabled>,
    (game, real): (Res<Time<Virtual>>, Res<Time<Real>>),
) -> (Clocks, Vec<Entity>) {
    let nanos = |time: Duration| time.as_nanos() as i64;
    let now = [game.elapsed(), real.elapsed()].map(nanos);
    let mut found = Vec::new();
    for (entities, dues, tweens, disabled) in tweens.contiguous_iter_mut().expect(DENSE) {
        let (dues, _) = ContiguousMut::bypass_change_detection_split(dues);
        match tweens {
            Some(tweens) => Changes::of(tweens).among(0..dues.len()).for_each(|row| dues[row] = Due::default()),
            None => dues.fill_with(Due::default),
        }
        if !disabled {
            let waits = dues.iter().map(|Due([game, real])| (game - now[0]).min(real - now[1]));
            found.extend(waits.zip(entities).filter(|(wait, _)| *wait <= 0));
        }
    }
    found.sort_by_key(|&(wait, _)| wait);
    let before = [now[0] - nanos(game.delta()), now[1] - nanos(real.delta())];
    (Clocks { before, now }, found.into_iter().map(|(_, &entity)| entity).collect())
}

pub fn advance(In((clocks, due)): In<(Clocks, Vec<Entity>)>, world: &mut World) {
    let times = [0, 1].map(|clock| Some(clocks.now[clock]).filter(|&now| now > clocks.before[clock]));
    let mut runners = std::mem::take(&mut world.resource_mut::<Lanes>().runners);
    runners.iter_mut().for_each(|run| run(world, &due, times));
    world.resource_mut::<Lanes>().runners = runners;
    due.into_iter().for_each(|entity| _ = visit(world, entity, clocks));
}

/// Plays each of an entity's tweens up to now, and tidies up after the last.
fn visit(world: &mut World, entity: Entity, clocks: Clocks) -> Option<()> {
    let turn = |world: &mut World| {
        with_tracks(world, entity, |tracks| {
            let track = tracks.iter_mut().find(|track| track.turn == Turn::Waiting)?;
            let clock = usize::from(track.clock);
            let to = clocks.now[clock] - *track.start.get_or_insert(clocks.before[clock]);
            let span = Span { from: track.reached.replace(to).unwrap_or(-1), to, backwards: false };
            track.turn = Turn::Playing;
            Some((std::mem::take(&mut track.node), span, clock))
        })
    };
    // A tween that a call adds waits for the next frame, so that calls cannot go on for ever.
    with_tracks(world, entity, |tracks| {
        tracks.iter_mut().for_each(|track| track.turn = Turn::Waiting);
        Some(())
    });
    let mut due = [FOREVER; 2];
    // The steps are taken out while they play, as a call can do anything to the entity.
    while let Some((mut node, span, clock)) = turn(world) {
        let mut player = Player { world, entity, now: clocks.now[clock], clock: clock as u8, due: &mut due[clock] };
        node.play(span, &mut player);
        let finished = with_tracks(world, entity, |tracks| {
            let at = playing(tracks)?;
            let over = span.to >= node.length;
            (tracks[at].node, tracks[at].turn) = (node, Turn::Done);
            over.then(|| TweenFinished { entity, name: tracks.remove(at).name })
        });
        world.write_message_batch(finished);
    }

    if world.get::<Tween>(entity).is_some_and(|tween| !tween.tracks.is_empty()) {
        *world.get_mut::<Due>(entity)? = Due(due);
    } else {
        let own = [world.register_component::<Tween>(), world.register_component::<Due>()];
        let components = [&own, &world.resource::<Lanes>().components[..]].concat();
        world.get_entity_mut(entity).ok()?.remove_by_ids(&components);
    }
    Some(())
}

/// Playing a tween does not count as a change to it.
fn with_tracks<T>(world: &mut World, entity: Entity, edit: impl FnOnce(&mut Vec<Track>) -> Option<T>) -> Option<T> {
    edit(&mut world.get_mut::<Tween>(entity)?.bypass_change_detection().tracks)
}

fn playing(tracks: &[Track]) -> Option<usize> {
    tracks.iter().position(|track| track.turn == Turn::Playing)
}

/// What a tween's steps act through.
pub struct Player<'a> {
    world: &'a mut World,
    entity: Entity,
    pub now: i64,
    pub clock: u8,
    due: &'a mut i64,
}

impl Player<'_> {
    pub fn entity(&mut self) -> Option<EntityWorldMut<'_>> {
        self.world.get_entity_mut(self.entity).ok()
    }

    pub fn wake_in(&mut self, nanos: i64) {
        *self.due = (*self.due).min(self.now + nanos);
    }

    /// `None` if the code stops or replaces the tween, or despawns its entity.
    pub fn call(&mut self, code: &dyn Fn(&mut World, Entity)) -> Option<()> {
        code(self.world, self.entity);
        self.world.flush();
        playing(&self.world.get::<Tween>(self.entity)?.tracks).map(drop)
    }
}
