//! What slots show.

use bevy_platform::collections::HashMap;

use super::{
    Names, Reading,
    file::{self, Display, is_off},
};
use crate::{
    math::{Affine2, Vec2, vec2},
    skeleton::{Armature, Attachment, Content, SkinnedMesh, SkinnedVertex},
};

/// By the names of a mesh's skin, its slot and itself, the slot and place of each attachment that deforms with it.
pub type Meshes<'a> = HashMap<[&'a str; 3], Vec<(usize, usize)>>;

pub fn skin_name(given: &str) -> &str {
    if given.is_empty() { "default" } else { given }
}

impl Reading<'_> {
    pub fn skins<'a>(
        &mut self,
        json: &'a file::Armature,
        slots: &Names,
        armature: &mut Armature,
    ) -> Result<Meshes<'a>, String> {
        let mut skins = Vec::from_iter(&json.skin);
        skins.sort_by_key(|skin| skin_name(&skin.name) != "default");
        armature.skins.extend(skins.iter().map(|skin| skin_name(&skin.name).into()));
        let mut displays = Vec::new();
        for (skin, (own, slot)) in
            (0..).zip(skins).flat_map(|(index, own)| own.slot.iter().map(move |slot| (index, (own, slot))))
        {
            let given = (0..).zip(&slot.display).filter_map(|(number, display)| Some((number, display.as_ref()?)));
            displays.extend(
                given.map(|(number, display)| {
                    ([skin_name(&own.name), &slot.name, &display.name], skin, number, display)
                }),
            );
        }
        // A mesh that is shared is looked for in the same slot, and then anywhere.
        let shapes = displays.iter().rev().filter(|(.., display)| !display.uvs.is_empty());
        let originals: HashMap<_, _> =
            shapes.flat_map(|&(path, .., shape)| [path, ["", "", path[2]]].map(|key| (key, (path, shape)))).collect();

        let mut meshes = Meshes::new();
        for (path, skin, number, display) in displays {
            let Ok(slot) = slots.find(path[1]).map_err(|fault| self.note(true, fault)) else { continue };
            let shared = display.share.as_deref().and_then(|name| {
                originals.get(&[skin_name(&display.skin), path[1], name]).or(originals.get(&["", "", name]))
            });
            let (origin, shape) = shared.copied().unwrap_or((path, display));
            let content = self.content(display, shape, (&json.slot[slot], armature.slots[slot].bone));
            let Some(content) = content.map_err(|fault| format!("attachment {:?} {fault}", display.name))? else {
                continue;
            };
            let attachments = &mut armature.slots[slot].attachments;
            if matches!(content, Content::Mesh(_)) && !is_off(&display.inherit_ffd) {
                meshes.entry(origin).or_default().push((slot, attachments.len()));
            }
            attachments.push(Attachment { name: display.name.clone(), number, skin, content });
        }
        Ok(meshes)
    }

    fn content(
        &mut self,
        display: &Display,
        shape: &Display,
        (slot, bone): (&file::Slot, usize),
    ) -> Result<Option<Content>, String> {
        let (path, place) = (
            display.path.as_deref().filter(|path| !path.is_empty()).unwrap_or(&display.name),
            display.transform.pose().affine(),
        );
        let (kind, frame) = (display.kind(), self.frames.get(path).copied());
        match (kind, frame) {
            ("image", Some((frame, about))) => {
                let pivot = display.pivot.as_ref().map_or(Vec2::splat(0.5), |pivot| vec2(pivot.x, pivot.y));
                let centre = Affine2::from_translation((0.5 - pivot) * about.size.as_vec2());
                return Ok(Some(Content::Picture {
                    frame,
                    place: place * Affine2::from_scale(Vec2::splat(self.texel)) * centre,
                }));
            }
            ("mesh", Some((frame, _))) => {
                self.spend(shape.vertices.len() + shape.triangles.len() + shape.weights.len() + shape.bone_pose.len())?;
                return Ok(Some(Content::Mesh(SkinnedMesh { frame, ..mesh(shape, (bone, place))? })));
            }
            ("armature", _) => match self.armatures.find(path) {
                Ok(index) => {
                    let clip = display.actions.iter().chain(&slot.actions).find_map(file::Action::clip).cloned();
                    self.spend(slot.actions.len() + clip.as_ref().map_or(0, String::len))?;
                    return Ok(Some(Content::Armature { index, place, clip }));
                }
                Err(fault) => self.note(true, fault),
            },
            ("image" | "mesh", None) => self.note(true, format_args!("the picture {path:?}, which the atlas lacks")),
            // These are never drawn.
            ("boundingBox" | "path", _) => {}
            _ => self.note(true, format_args!("attachments of type {kind:?}")),
        }
        Ok(None)
    }
}

/// One with no weights is bound to its slot's bone alone.
fn mesh(json: &Display, own: (usize, Affine2)) -> Result<SkinnedMesh, &'static str> {
    let ((points, []), (uvs, []), (triangles, [])) =
        (json.vertices.as_chunks(), json.uvs.as_chunks(), json.triangles.as_chunks())
    else {
        return Err("has a vertex or a triangle that is cut short");
    };
    if points.len() != uvs.len() {
        return Err("does not have a UV for each vertex");
    }
    let slot_pose = json.slot_pose.first_chunk().map_or(Affine2::IDENTITY, Affine2::from_cols_array);
    let bound = json.bone_pose.as_chunks::<7>().0.iter();
    let binds = bound.map(|[bone, pose @ ..]| (*bone as usize, Affine2::from_cols_array(pose).inverse() * slot_pose));
    let binds: Vec<_> = if json.weights.is_empty() { vec![own] } else { binds.collect() };
    let places: HashMap<_, _> = binds.iter().map(|bind| bind.0).zip(0..).collect();

    // Each vertex has a count, and then as many pairs of a bone and a share.
    let mut rest = &json.weights[..];
    let mut next_weights = || {
        let count = *rest.split_off_first()? as usize;
        let pairs = rest.split_off(..count.checked_mul(2)?)?.as_chunks().0;
        pairs.iter().map(|&[bone, share]| Some((*places.get(&(bone as usize))?, share))).collect()
    };
    let vertices = points.iter().zip(uvs).map(|(&position, &uv)| {
        let weights = if json.weights.is_empty() { Some(vec![(0, 1.0)]) } else { next_weights() };
        let weights = weights.ok_or("has weights that are cut short, or name a bone with no `bonePose`")?;
        Ok(SkinnedVertex { position: position.into(), uv: uv.into(), weights })
    });
    Ok(SkinnedMesh { frame: 0, vertices: vertices.collect::<Result<_, &str>>()?, binds, triangles: triangles.into() })
}
