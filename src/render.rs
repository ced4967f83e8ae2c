//! The draw list and all that turns it into a picture: order, atlas pages, batches and passes.
//!
//! The renderer knows only [`Quad`]s. In [`Stage::Bake`], any plugin can put its own on the [`DrawList`], where they
//! are sorted and batched with everything else.

mod atlas;
mod batch;
mod bindings;
mod cut;
mod grid;
mod key;
mod lineage;
mod list;
mod occlusion;
mod order;
mod outline;
mod pipelines;
mod placement;
mod quad;
mod radix;
mod renderer;
mod rows;
mod run;
mod stats;
mod textures;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use cut::Cut;
pub use grid::StillGrid;
pub use key::SortKey;
pub use lineage::Lineage;
pub use list::{DrawList, ViewList};
pub use placement::{Opacity, Parallax, Visible, YSort, Z};
pub use quad::{Blend, Look, Quad};
pub use renderer::capture;
pub use rows::{Masks, Placing, Rows};
pub use run::Run;
pub use stats::FrameStats;
pub use textures::{Frames, Textures};

use crate::app::Stage;

/// Draws the [`DrawList`] on the screen.
#[derive(Default)]
pub struct RenderPlugin;

impl Plugin for RenderPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<DrawList>()
            .init_resource::<Textures>()
            .init_resource::<Lineage>()
            .init_resource::<FrameStats>()
            .init_resource::<renderer::Renderer>()
            .add_systems(
                PostUpdate,
                (
                    (renderer::recover, textures::track, lineage::inherit, list::open).chain().in_set(Stage::Prepare),
                    list::order.in_set(Stage::Order),
                    renderer::draw.in_set(Stage::Draw),
                ),
            );
    }
}
