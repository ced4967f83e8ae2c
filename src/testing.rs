//! Runs a real game in a test: headless, a frame at a time, with input that the test chooses.
//!
//! ```
//! use kineo::{prelude::*, testing::Harness};
//!
//! fn game(app: &mut App) {
//!     app.add_systems(Startup, |mut commands: Commands| {
//!         commands.spawn((Sprite::solid(Color::RED, 10.0, 10.0), Transform::at(100.0, 100.0)));
//!     })
//!     .add_systems(Update, |input: Res<Input>, mut hero: Single<&mut Transform, With<Sprite>>| {
//!         hero.position += input.direction() * 2.0;
//!     });
//! }
//!
//! let mut game = Harness::new(game);
//! game.hold(Key::ArrowRight).step(30);
//! assert_eq!(game.picture().pixel(160, 100), [255, 0, 0, 255]);
//! assert_eq!(game.stats().draw_calls, 1);
//! ```

mod monkey;
mod soak;

use std::{env, fs, path::PathBuf, time::Duration};

use bevy_app::{Plugins, prelude::*};
use bevy_ecs::{component::Mutable, prelude::*, query::QueryFilter};
use bevy_state::prelude::*;
use bevy_time::TimeUpdateStrategy;
pub use soak::{Soak, SoakReport};

use crate::{
    DefaultPlugins,
    app::RunOptions,
    asset::{Asset, Assets, Handle},
    gpu::Gpu,
    image::Image,
    input::{AnyButton, Input, InputEvent, MouseButton},
    math::{Vec2, uvec2},
    platform,
    render::{FrameStats, capture},
    window::Window,
};

/// How far a channel may be from that of a stored picture, since drivers round differently.
const TOLERANCE: u8 = 3;

/// A game under test. Each frame is 1/60 s long, the seed is fixed, and loads finish at once.
pub struct Harness {
    app: App,
}

impl Harness {
    /// Starts an app of the default plugins and `game`, which is a plugin or a tuple of them. No frame has run yet.
    ///
    /// # Panics
    /// If there is no GPU driver. A software one will do.
    pub fn new<M>(game: impl Plugins<M>) -> Self {
        Self::bare((DefaultPlugins, game))
    }

    /// The same with only these plugins, for a game that leaves out or replaces some of the default ones.
    pub fn bare<M>(plugins: impl Plugins<M>) -> Self {
        let mut app = App::new();
        app.insert_resource(RunOptions::HEADLESS).add_plugins(plugins);
        platform::start(&mut app, None).unwrap_or_else(|error| panic!("{error}"));
        Self { app }
    }

    /// Runs some frames.
    pub fn step(&mut self, frames: usize) -> &mut Self {
        (0..frames).for_each(|_| self.app.update());
        self
    }

    /// Runs some frames without drawing them, which is much quicker.
    pub fn skip(&mut self, frames: usize) -> &mut Self {
        let was = std::mem::replace(&mut self.resource_mut::<Window>().minimized, true);
        self.step(frames).resource_mut::<Window>().minimized = was;
        self
    }

    /// Makes each frame from now on last this long.
    pub fn set_frame_time(&mut self, length: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self
    }

    /// Queues any input for the next frame.
    pub fn send(&mut self, event: InputEvent) -> &mut Self {
        self.resource_mut::<Input>().send(event);
        self
    }

    /// Presses a button, and keeps it down.
    pub fn hold(&mut self, button: impl Into<AnyButton>) -> &mut Self {
        self.send(InputEvent::Press(button.into()))
    }

    /// Lets a button go.
    pub fn release(&mut self, button: impl Into<AnyButton>) -> &mut Self {
        self.send(InputEvent::Release(button.into()))
    }

    /// Presses a button and lets it go, both before the next frame.
    pub fn tap(&mut self, button: impl Into<AnyButton>) -> &mut Self {
        let button = button.into();
        self.hold(button).release(button)
    }

    /// Types some text.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(InputEvent::Text(text.into()))
    }

    /// Moves the pointer to a point of the window.
    pub fn point_at(&mut self, point: Vec2) -> &mut Self {
        self.send(InputEvent::Pointer(Some(point)))
    }

    /// Clicks the left button at a point of the window.
    pub fn click(&mut self, point: Vec2) -> &mut Self {
        self.point_at(point).tap(MouseButton::Left)
    }

    /// Clicks the button of the UI that has these words, and showed in the last frame.
    #[cfg(feature = "ui")]
    #[track_caller]
    pub fn click_button(&mut self, words: &str) -> &mut Self {
        use crate::ui::{Button, Ui};
        let (all, ui) = (self.find::<With<Button>>(), self.resource::<Ui>());
        let named = |entity| Some((self.get::<Button>(entity).0.as_ref()?.as_str(), ui.rect(entity)?));
        let (names, places): (Vec<_>, Vec<_>) = all.into_iter().filter_map(named).unzip();
        let Some(index) = names.iter().position(|&name| name == words) else {
            panic!("no button says {words:?}; there are {names:?}")
        };
        self.click(places[index].center() / ui.locate(Vec2::ONE))
    }

    /// Gives the window a size in screen pixels, with `scale` of them to the point.
    pub fn resize(&mut self, width: u32, height: u32, scale: f32) -> &mut Self {
        self.resource_mut::<Window>().report_size(uvec2(width, height), scale);
        self
    }

    /// Takes the GPU device away, as a driver reset would.
    pub fn lose_device(&mut self) -> &mut Self {
        let gpu = self.resource::<Gpu>();
        gpu.device.destroy();
        gpu.wait();
        self
    }

    /// The game's world.
    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Spawns an entity.
    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world().spawn(bundle).id()
    }

    /// Makes an asset of `value`.
    pub fn add<T: Asset>(&self, value: T) -> Handle<T> {
        self.resource::<Assets>().add(value)
    }

    /// A resource, which must exist.
    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// A resource to change, which must exist.
    pub fn resource_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.world().resource_mut()
    }

    /// The current state of a kind.
    pub fn state<S: States>(&self) -> S {
        self.resource::<State<S>>().get().clone()
    }

    /// An entity's component, which must exist.
    #[track_caller]
    pub fn get<C: Component>(&self, entity: Entity) -> &C {
        self.app.world().get(entity).expect("the entity has no such component")
    }

    /// An entity's component to change, which must exist.
    #[track_caller]
    pub fn get_mut<C: Component<Mutability = Mutable>>(&mut self, entity: Entity) -> Mut<'_, C> {
        self.world().get_mut(entity).expect("the entity has no such component")
    }

    /// The entities that pass a filter such as `With<Enemy>`.
    pub fn find<F: QueryFilter>(&mut self) -> Vec<Entity> {
        self.world().query_filtered::<Entity, F>().iter(self.app.world()).collect()
    }

    /// How the game has asked to end, if it has just done so.
    pub fn exit(&self) -> Option<AppExit> {
        self.app.should_exit()
    }

    /// What the last frame took to draw.
    pub fn stats(&self) -> FrameStats {
        *self.resource()
    }

    /// The last frame.
    #[track_caller]
    pub fn picture(&mut self) -> Image {
        capture(self.world()).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Checks the last frame against `tests/pictures/NAME.png` in the package under test.
    ///
    /// Up to one pixel in a thousand may be more than 3 levels off. Otherwise, or if there is no such file, it writes
    /// the frame beside it as `NAME.new.png`, and panics. Look at that file, and rename it if it is right.
    #[track_caller]
    pub fn assert_picture(&mut self, name: &str) {
        let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("tests/pictures");
        let [path, new] = ["png", "new.png"].map(|extension| folder.join(format!("{name}.{extension}")));
        let picture = self.picture();
        let stored = fs::read(&path).map_err(crate::Cause::from).and_then(|file| Ok(Image::decode(&file)?));
        let fault = match stored {
            Err(cause) => cause.to_string(),
            Ok(stored) if stored.size() != picture.size() => format!("it is {stored:?}, but the frame is {picture:?}"),
            Ok(stored) => {
                let differs = |(a, b): &(&[u8; 4], &[u8; 4])| (0..4).any(|i| a[i].abs_diff(b[i]) > TOLERANCE);
                match stored.pixels().iter().zip(picture.pixels()).filter(differs).count() {
                    count if count * 1000 <= picture.pixels().len() => return,
                    count => format!("{count} pixels differ"),
                }
            }
        };
        fs::create_dir_all(&folder).expect("the folder for pictures can be made");
        picture.save(&new).unwrap_or_else(|error| panic!("{error}"));
        panic!("{}: {fault}. The frame is in {}", path.display(), new.display());
    }
}
