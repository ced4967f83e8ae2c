//! Text for one frame. The layout of each call is kept for the call that has its number in the next.

use bevy_ecs::prelude::*;

use super::{Call, Calls, Draw};
use crate::{
    asset::{AssetId, Assets},
    render::{DrawList, Textures},
    text::{Fonts, Showing, Text, TextLayout},
    transform::Transform,
};

#[derive(Default)]
pub(super) struct Texts {
    calls: Vec<(Call, Text)>,
    /// With the material and the fonts' generation that each was made for.
    drawn: Vec<(Call, Text, (AssetId, u32), TextLayout)>,
}

impl Texts {
    pub fn count(&self) -> usize {
        self.drawn.len()
    }

    pub fn layout(&self, index: usize) -> (&Call, &TextLayout) {
        (&self.drawn[index].0, &self.drawn[index].3)
    }
}

impl Draw<'_, '_> {
    /// Draws a string, or any [`Text`].
    pub fn text(&mut self, text: impl Into<Text>, at: impl Into<Transform>) -> &mut Self {
        let call = self.call(at.into());
        self.calls.texts.calls.push((call, text.into()));
        self
    }
}

pub(super) fn ink(
    calls: ResMut<Calls>,
    list: Res<DrawList>,
    fonts: Option<ResMut<Fonts>>,
    assets: Res<Assets>,
    mut textures: ResMut<Textures>,
) {
    let Calls { styles, texts: Texts { calls, drawn }, .. } = calls.into_inner();
    let Some(mut fonts) = fonts else { return calls.clear() };
    let mut old = std::mem::take(drawn).into_iter();
    for (call, text) in calls.drain(..) {
        let style = &styles[call.style as usize];
        let views = list.views().iter().filter(|view| view.camera.layers.contains(style.layer));
        let Some(view) = views.map(|view| view.view).min_by(|a, b| a.pixel_size().total_cmp(&b.pixel_size())) else {
            continue;
        };
        let (stamp, old) = ((style.material.id(), fonts.generation()), old.next());
        let changed = old.as_ref().is_none_or(|old| (&old.1, old.2) != (&text, stamp));
        let mut layout = old.map(|old| old.3).unwrap_or_default();
        if changed {
            fonts.lay_out(&text, text.wrap, &mut layout);
        }
        let showing =
            Showing { axes: view.axes() * call.transform.affine().matrix2, material: &style.material, changed };
        fonts.ink(&text, &mut layout, showing, &assets, &mut textures);
        drawn.push((call, text, stamp, layout));
    }
}
