use bevy_ecs::prelude::*;

use super::Collider;
use crate::{
    asset::{AssetEvent, Handle},
    image::{Area, Image},
    math::uvec2,
    transform::Transform,
};

/// The side of a piece, in pixels. A row of it is one `u128`.
const SIDE: u32 = 128;

/// Makes the pixels of an image solid where they are at least half opaque, with its top left corner at the entity's
/// origin. It follows the image as that loads, reloads or is drawn on, so it suits ground that can be dug.
///
/// Each square of 128 pixels becomes a [`Collider`] on a child, true to about a pixel. After an edit, the squares that
/// it touched are read again, and those that differ are made anew.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands, assets: Res<Assets>) {
/// let hills = assets.load("hills.png");
/// commands.spawn((PixelCollider::new(hills.clone()), Sprite::new(hills).with_anchor(Anchor::TOP_LEFT)));
/// # }
/// ```
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform, Pieces)]
pub struct PixelCollider {
    /// The image.
    pub image: Handle<Image>,
    /// As [`Collider::friction`].
    pub friction: f32,
}

impl PixelCollider {
    /// With the default friction.
    pub fn new(image: Handle<Image>) -> Self {
        Self { image, friction: 0.5 }
    }

    /// Sets [`PixelCollider::friction`].
    pub fn with_friction(self, friction: f32) -> Self {
        Self { friction, ..self }
    }
}

#[derive(Component, Default)]
pub(super) struct Pieces {
    all: Vec<Piece>,
    /// For [`Image::changes_since`].
    token: u64,
}

struct Piece {
    area: Area,
    /// A bit for each solid pixel.
    rows: Vec<u128>,
    collider: Option<Entity>,
}

pub(super) fn follow_images(
    mut commands: Commands,
    mut owners: Query<(Entity, Option<Ref<PixelCollider>>, &mut Pieces)>,
    mut events: MessageReader<AssetEvent>,
) {
    let edited = Vec::from_iter(events.read().map(|event| event.id()));
    for (owner, solid, mut pieces) in &mut owners {
        let is_new = solid.as_ref().is_none_or(|solid| solid.is_changed());
        if !is_new && solid.as_ref().is_some_and(|solid| !edited.contains(&solid.image.id())) {
            continue;
        }
        let mut old = std::mem::take(&mut pieces.all).into_iter();
        let mut stale = Vec::new();
        if let Some((solid, image)) = solid.and_then(|solid| solid.image.get().map(|image| (solid, image))) {
            let changes = image.changes_since(&mut pieces.token);
            for area in squares(&image) {
                let is_edited = is_new || changes.iter().any(|change| change.overlaps(area));
                let mut piece = old.next();
                if let Some(same) = piece.take_if(|piece| !is_edited && piece.area == area) {
                    pieces.all.push(same);
                    continue;
                }
                let rows = solid_rows(&image, area);
                let collider = match piece {
                    Some(piece) if !is_new && piece.area == area && piece.rows == rows => piece.collider,
                    piece => {
                        stale.extend(piece);
                        let outlines = rows.iter().any(|&row| row != 0).then(|| image.outlines(area));
                        outlines.and_then(Collider::enclosed).map(|collider| {
                            let place = Transform::from(area.corner.as_vec2());
                            commands.spawn((collider.with_friction(solid.friction), place, ChildOf(owner))).id()
                        })
                    }
                };
                pieces.all.push(Piece { area, rows, collider });
            }
        }
        for collider in stale.into_iter().chain(old).filter_map(|piece| piece.collider) {
            commands.entity(collider).try_despawn();
        }
    }
}

fn squares(image: &Image) -> impl Iterator<Item = Area> + use<> {
    let size = image.size();
    let along = |length: u32| (0..length).step_by(SIDE as usize);
    let square = move |x, y| Area { corner: uvec2(x, y), size: uvec2(SIDE, SIDE) }.within(size);
    along(size.y).flat_map(move |y| along(size.x).map(move |x| square(x, y)))
}

fn solid_rows(image: &Image, area: Area) -> Vec<u128> {
    let row = |y| &image.row(y)[area.corner.x as usize..area.end().x as usize];
    let bits = |y| row(y).iter().fold(0, |bits, pixel| bits << 1 | u128::from(pixel[3] >> 7));
    (area.corner.y..area.end().y).map(bits).collect()
}
