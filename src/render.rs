//! The draw list and all that turns it into a picture: order, atlas pages, materials, batches and passes.
//!
//! The renderer knows only [`Quad`]s and [`Lamp`]s. In [`Stage::Bake`], any plugin can put its own on the [`DrawList`], where they
//! are sorted and batched with everything else.

mod atlas;
mod backend;
mod cut;
mod drawable;
mod drift;
mod grid;
mod hooks;
mod images;
mod intake;
mod key;
mod lighting;
mod lineage;
mod list;
mod looks;
mod mask;
mod material;
mod memory;
mod order;
mod outline;
mod pen;
mod placement;
mod placements;
mod plane;
mod quad;
mod radix;
mod renderer;
mod rows;
mod run;
mod source;
mod stance;
mod stats;
mod surfaces;
mod textures;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use cut::Cut;
pub use drawable::{AddDrawable, Drawable, Setting};
pub use drift::{Drift, Mote, Motes};
pub use grid::StillGrid;
pub use hooks::{Pass, PassContext};
pub use key::SortKey;
pub use lighting::{Beam, Lamp, Shadows, Source, Wall};
pub use lineage::Lineage;
pub use list::{DrawList, ViewList};
pub use mask::{Mask, MaskId};
pub use material::{Bumps, Highlight, LayerOp, Material, Param, Params, Shader, Surface, TextureLayer};
pub use memory::{TextureBudget, TextureReport, TextureUse};
pub use pen::{Corner, Figure, Part, Pen};
pub use placement::{Opacity, Parallax, Unlit, Visible, YSort, Z};
pub use placements::Placements;
pub use plane::Plane;
pub use quad::{Blend, Look, Quad};
pub use renderer::{capture, capture_target};
pub use rows::{Picks, Placed, Placing, Rows};
pub use run::Run;
pub use stance::{Billboard, Elevation, Tilt};
pub use stats::{BatchBreaks, FrameStats};
pub use textures::{Cel, Frames, Textures, Trim};

use crate::{app::Stage, asset::AddAssetLoader};

/// Draws the [`DrawList`] on the screen.
#[derive(Default)]
pub struct RenderPlugin;

impl Plugin for RenderPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<DrawList>()
            .init_resource::<Textures>()
            .init_resource::<TextureBudget>()
            .init_resource::<Lineage>()
            .init_resource::<FrameStats>()
            .init_resource::<renderer::Renderer>()
            .add_asset_loader(&["wgsl"], |file| Ok(Shader::new(file.path, &file.text())?))
            .add_systems(
                PostUpdate,
                (
                    (renderer::recover, textures::track, lineage::inherit, list::open, mask::place)
                        .chain()
                        .in_set(Stage::Prepare),
                    list::order.in_set(Stage::Order),
                    renderer::draw.in_set(Stage::Draw),
                ),
            );
    }
}
