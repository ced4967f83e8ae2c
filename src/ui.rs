//! Menus and heads-up displays: entities that taffy lays out over the whole window, unlit and after all effects.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands) {
//!     commands.spawn((Menu, Panel::default(), children![Label::new("Paused"), (Button::new("Quit"), quits())]));
//! }
//! ```

mod basic;
mod bound;
mod controls;
mod field;
mod focus;
mod layout;
mod node;
mod paint;
mod painter;
mod pointer;
#[cfg(feature = "audio")]
mod preferences;
mod screens;
#[cfg(feature = "audio")]
mod sounds;
mod theme;
mod tooltip;
mod tree;
mod widget;

pub use basic::{Label, Panel, Picture, ProgressBar};
use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, schedule::ScheduleLabel};
pub use bound::{Bound, Editable};
pub use controls::{Button, Slider, Toggle};
pub use field::TextField;
pub use node::{Align, Flow, Inactive, Length, Menu, Modal, Node, Sides, Tooltip};
pub use painter::Painter;
#[cfg(feature = "audio")]
pub use preferences::{Preferences, PreferencesPlugin};
pub use screens::{BackButton, ScreenApp, fades_to, goes_to, quits};
#[cfg(feature = "audio")]
pub use sounds::UiSounds;
pub use theme::{Skin, Theme};
pub use tree::Ui;
pub use widget::{AddWidget, Cancel, Description, Edited, Held, Keyed, Nudge, Role, Submitted, Widget};

use crate::{app::Stage, input::InputSystems, pick::PickSystems, text::Typewriter};

/// Runs in `Stage::Overlay`, and only while there are nodes.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Refresh;

/// Lays out, draws and works each [`Node`].
#[derive(Default)]
pub struct UiPlugin;

impl Plugin for UiPlugin {
    fn build(&self, app: &mut App) {
        let input = (
            (pointer::fingers, pointer::cover).chain().before(PickSystems),
            (pointer::react, focus::navigate).chain().after(PickSystems),
        );
        app.init_resource::<Ui>()
            .init_resource::<Theme>()
            .init_non_send::<layout::Memory>()
            .init_resource::<field::Clipboard>()
            .add_systems(First, input.in_set(InputSystems::Intercept))
            .add_systems(PostUpdate, refresh.in_set(Stage::Overlay))
            .add_systems(
                Refresh,
                (
                    (bound::show, Typewriter::reveal::<Label>).before(widget::Describe),
                    (layout::arrange, field::follow_caret, field::place_entry, paint::paint, tooltip::paint)
                        .chain()
                        .after(widget::Describe),
                ),
            );
        // Widgets of one entity are painted in this order.
        app.add_widget::<Panel>().add_widget::<Button>().add_widget::<Picture>().add_widget::<ProgressBar>();
        app.add_widget::<Toggle>().add_widget::<Slider>().add_widget::<TextField>().add_widget::<Label>();
        app.add_observer(controls::flip).add_observer(controls::slide).add_observer(controls::nudge);
        app.add_observer(field::edit).add_observer(field::point);
        app.add_observer(bound::keep).add_observer(screens::go_back);
        #[cfg(feature = "audio")]
        app.add_plugins(sounds::plugin);
    }
}

fn refresh(world: &mut World, nodes: &mut QueryState<(), With<Node>>) {
    if nodes.iter(world).next().is_some() || !world.resource::<Ui>().items.is_empty() {
        world.run_schedule(Refresh);
    }
}
