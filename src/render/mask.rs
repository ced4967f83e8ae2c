//! Clip rectangles and masks.

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;

use super::{Cut, DrawList, Lineage, Look, Parallax, Textures, ViewList, looks::texel, placement::Style};
use crate::{
    asset::Handle,
    image::Image,
    math::{Affine2, Rect, Vec2, Vec4},
    transform::{Hierarchy, Transform, WorldTransform},
};

/// Shows an entity and its descendants only within a rectangle, or through an image's alpha.
///
/// It moves, turns and scales with the entity. Masks within masks all apply, and none ends a batch.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands, assets: Res<Assets>) {
/// let face = Sprite::new(assets.load("face.png"));
/// commands.spawn((Mask::image(assets.load("oval.png")), Transform::at(80.0, 80.0), children![face]));
/// # }
/// ```
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform)]
pub struct Mask {
    /// The image whose alpha lets things through. The default handle is opaque.
    pub image: Handle<Image>,
    /// Where it lies, in the entity's own space. By default it is centred, at the size of the image.
    pub area: Option<Rect>,
    /// Whether it hides what it would show, and shows the rest.
    pub inverted: bool,
}

impl Mask {
    /// Clips to a rectangle.
    pub fn rect(area: Rect) -> Self {
        Self::image(Handle::default()).with_area(area)
    }

    /// Shows things where `image` is opaque. It hides everything while it loads.
    pub fn image(image: Handle<Image>) -> Self {
        Self { image, area: None, inverted: false }
    }

    /// Sets [`Mask::area`].
    pub fn with_area(self, area: Rect) -> Self {
        Self { area: Some(area), ..self }
    }

    /// Sets [`Mask::inverted`].
    pub fn inverted(self) -> Self {
        Self { inverted: true, ..self }
    }
}

/// A mask of one view, for one frame. [`ViewList::add_mask`] gives one, and [`Pen::with_mask`](super::Pen::with_mask)
/// takes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MaskId(pub(super) u32);

impl MaskId {
    /// No mask.
    pub const NONE: Self = Self(0);
}

impl ViewList {
    /// Adds a mask at a world transform, which applies together with the `outer` one.
    pub fn add_mask(&mut self, mask: &Mask, world: Affine2, outer: MaskId, textures: &mut Textures) -> MaskId {
        let frames = textures.prepare(&mask.image, Cut::WHOLE);
        let area =
            frames.map(|frames| mask.area.unwrap_or(Rect::centered(Vec2::ZERO, frames.size()))).unwrap_or_default();
        let unit = Affine2::from_scale_angle_translation(area.size(), 0.0, area.min);
        let from_offsets = (Affine2::from_translation(-self.view.center()) * world * unit).inverse();
        let nowhere = Affine2::from_cols(Vec2::ZERO, Vec2::ZERO, Vec2::NEG_ONE);
        let Affine2 { matrix2, translation } = if from_offsets.is_finite() { from_offsets } else { nowhere };

        let row = textures.looks.row(frames.map_or(Look::SOLID, |frames| frames.look(0)));
        let has_image = mask.image != Handle::default();
        let flags = u32::from(mask.inverted && frames.is_some()) | u32::from(has_image) << 1;
        self.masks.extend([
            texel(Vec4::from_array(matrix2.to_cols_array())),
            [translation.x.to_bits(), translation.y.to_bits(), outer.0, flags],
            row.first_texel(),
        ]);
        self.mask_images.extend(has_image.then_some(row.array()));
        MaskId((self.masks.len() / 3) as u32)
    }
}

/// The innermost mask over each entity. Every view numbers them alike.
#[derive(Default)]
pub(super) struct Masked {
    /// Empty if no family has one.
    pub by_slot: Vec<MaskId>,
    /// Entities that are in no family.
    pub alone: HashMap<Entity, MaskId>,
}

pub(super) fn place(
    masks: Query<(Entity, &Mask, &WorldTransform, Option<&Parallax>)>,
    hierarchy: Res<Hierarchy>,
    (mut list, mut lineage, mut textures): (ResMut<DrawList>, ResMut<Lineage>, ResMut<Textures>),
) {
    lineage.masked.by_slot.clear();
    lineage.masked.alone.clear();
    // Parents come before their children.
    let mut masks: Vec<_> = masks.iter().map(|item| (hierarchy.slot(item.0), item)).collect();
    masks.sort_by_key(|&(slot, _)| slot);
    for (slot, (entity, mask, world, parallax)) in masks {
        let style = slot.map_or(Style::new(None, None, parallax, false), |slot| lineage.style(slot).1);
        let Masked { by_slot, alone } = &mut lineage.masked;
        let outer = slot.and_then(|slot| by_slot.get(slot).copied()).unwrap_or_default();
        let mut id = MaskId::NONE;
        for view in list.views_mut() {
            let world = Affine2::from_translation(style.shift(&view.view)) * world.affine();
            id = view.add_mask(mask, world, outer, &mut textures);
        }
        match slot {
            Some(slot) => {
                by_slot.resize(hierarchy.slots(), MaskId::NONE);
                by_slot[hierarchy.subtree(slot)].fill(id);
            }
            None => _ = alone.insert(entity, id),
        }
    }
}
