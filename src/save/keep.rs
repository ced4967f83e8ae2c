//! Resources that save themselves.

use std::{marker::PhantomData, time::Duration};

use bevy_app::prelude::*;
use bevy_ecs::{component::Mutable, prelude::*};
use bevy_time::prelude::*;

use super::{Savable, Saves, format::Fault};

/// The least time between writes, since dragging a slider changes a setting on every frame.
const REST: Duration = Duration::from_secs(1);

pub struct Keep<R>(pub String, pub PhantomData<R>);

impl<R: Resource<Mutability = Mutable> + FromWorld + Savable> Plugin for Keep<R> {
    fn build(&self, app: &mut App) {
        app.init_resource::<R>().add_systems(Main, watch::<R>.after(Main::run_main));
    }

    // By now the game has chosen its folder and added its migrations.
    fn finish(&self, app: &mut App) {
        let (saves, slot) = (app.world().resource::<Saves>().clone(), self.0.clone());
        match saves.read::<R>(&slot) {
            Ok(Some(value)) => _ = app.insert_resource(value),
            Ok(None) => {}
            Err(error) => {
                log::error!("{error}; the game goes on without it, and leaves it as it is");
                saves.held().insert(slot.clone());
            }
        }
        let text = saves.encode(app.world().resource::<R>());
        let keeper = Keeper { saves, slot, text, unsaved: false, failed: false, next: Duration::ZERO, of: self.1 };
        app.insert_resource(keeper);
    }
}

#[derive(Resource)]
struct Keeper<R: Savable + Send + Sync> {
    saves: Saves,
    slot: String,
    /// The resource as it last was. It is ready to write, as the resource may be gone by the time this is dropped.
    text: Result<String, Fault>,
    unsaved: bool,
    failed: bool,
    /// The real time before which nothing is written.
    next: Duration,
    of: PhantomData<R>,
}

impl<R: Savable + Send + Sync> Keeper<R> {
    /// Says whether it tried to write.
    fn flush(&mut self) -> bool {
        let wanted = self.unsaved && !self.saves.held().contains(&self.slot);
        if wanted {
            let error = self.saves.put::<R>(&self.slot, self.text.clone(), true).err();
            error.iter().filter(|_| !self.failed).for_each(|error| log::error!("{error}"));
            (self.unsaved, self.failed) = (error.is_some(), error.is_some());
        }
        wanted
    }
}

/// This catches every way of ending that unwinds, and not just `AppExit`.
impl<R: Savable + Send + Sync> Drop for Keeper<R> {
    fn drop(&mut self) {
        self.flush();
    }
}

fn watch<R: Resource + Savable>(
    resource: If<Res<R>>,
    mut keeper: If<ResMut<Keeper<R>>>,
    (saves, time): (Res<Saves>, Res<Time<Real>>),
) {
    if saves.is_changed() {
        keeper.saves = saves.clone();
    }
    if resource.is_changed() {
        let text = saves.encode::<R>(&resource);
        keeper.unsaved |= text != keeper.text;
        keeper.text = text;
    }
    if time.elapsed() >= keeper.next && keeper.flush() {
        keeper.next = time.elapsed() + REST;
    }
}
