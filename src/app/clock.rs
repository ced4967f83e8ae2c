use std::time::{Duration, Instant};

use bevy_app::prelude::*;
use bevy_ecs::{
    message::{MessageRegistry, ShouldUpdateMessages},
    prelude::*,
};
use bevy_time::{TimePlugin, TimeUpdateStrategy, prelude::*};

use super::{Live, TapeSystems};
use crate::replay::Tape;

/// A sixtieth of a second: the default fixed step, and the length of a headless frame.
pub const STEP: Duration = Duration::from_nanos(16_666_667);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TimePlugin)
        .insert_resource(Time::<Fixed>::from_duration(STEP))
        .add_systems(Main, pass_clock.in_set(TapeSystems))
        .add_systems(Last, expire_messages.run_if(is_paused));
    if !app.world().resource::<Live>().0 || app.world().resource::<Tape>().is_running() {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP));
        // The clock's first reading only starts it. Take that one now, so that N frames give N ticks.
        app.world_mut().resource_mut::<Time<Real>>().update_with_duration(Duration::ZERO);
    }
}

fn pass_clock(
    tape: Res<Tape>,
    live: Res<Live>,
    mut strategy: ResMut<TimeUpdateStrategy>,
    mut last: Local<Option<Instant>>,
) {
    if tape.is_running() {
        let nanos = tape.pass("clock", || match (&*strategy, Instant::now()) {
            (&TimeUpdateStrategy::ManualDuration(step), _) if !live.0 => step.as_nanos() as u64,
            (_, now) => last.replace(now).map_or(0, |last| (now - last).as_nanos() as u64),
        });
        *strategy = TimeUpdateStrategy::ManualDuration(Duration::from_nanos(nanos));
    }
}

/// A run condition: whether game time stands still, by a pause or by a speed of zero.
pub fn is_paused(time: Res<Time<Virtual>>) -> bool {
    time.is_paused() || time.relative_speed() == 0.0
}

/// Messages wait for a fixed tick before they expire, so without this they would pile up in a pause.
fn expire_messages(mut messages: ResMut<MessageRegistry>) {
    messages.should_update = ShouldUpdateMessages::Ready;
}
