//! Reads `NAME_ske.json`, with the atlas `NAME_tex.json` beside it.

mod file;
mod motions;
mod skins;

use std::collections::BTreeSet;

use bevy_platform::collections::HashMap;
use file::is_off;

use super::{Armature, Bone, Reach, Rig, Slot, rig::MOST_PARTS};
use crate::{
    Cause, Error,
    asset::AssetFile,
    image::{Frame, Image, exports::dragonbones::from_json},
    render::Blend,
};

/// What the reading of one file shares.
struct Reading<'a> {
    armatures: Names<'a>,
    frames: HashMap<&'a str, (u32, &'a Frame)>,
    /// The size of one of the atlas's pixels.
    texel: f32,
    /// What is left out, to be said once.
    notes: BTreeSet<String>,
    /// How many more numbers can be written out, where the file only implies them.
    room: usize,
}

struct Names<'a>(&'static str, HashMap<&'a str, usize>);

impl<'a> Names<'a> {
    fn new(kind: &'static str, names: impl Iterator<Item = &'a String>) -> Self {
        Self(kind, names.map(|name| &**name).zip(0..).collect())
    }

    fn find(&self, name: &str) -> Result<usize, String> {
        self.1.get(name).copied().ok_or_else(|| format!("there is no {} named {name:?}", self.0))
    }
}

pub fn load(file: AssetFile) -> Result<Rig, Cause> {
    let mut json: file::File = from_json(&file.text())?;
    if json.armature.is_empty() {
        return Err("it has no `armature`, so it is not a skeleton of DragonBones".into());
    } else if json.version.as_str().is_some_and(|version| version.starts_with(['2', '3']))
        || json.is_global == true
        || json.is_global == 1
    {
        return Err("it is from before DragonBones 4, or has its bones in world space; export it as version 5".into());
    }
    json.armature.iter_mut().for_each(|own| own.slot.sort_by_key(|slot| slot.z));

    let has_pictures = json.armature.iter().flat_map(|own| &own.skin).any(|skin| !skin.slot.is_empty());
    let (image, scale) = has_pictures.then(|| atlas(&file, &json)).transpose()?.unzip();

    let frames = image.iter().filter_map(Image::sheet).flat_map(|sheet| &sheet.frames);
    let mut reading = Reading {
        armatures: Names::new("armature", json.armature.iter().map(|own| &own.name)),
        frames: frames.zip(0..).map(|(frame, index)| (&*frame.name, (index, frame))).collect(),
        texel: scale.map_or(1.0, f32::recip),
        notes: BTreeSet::new(),
        room: MOST_PARTS * 8,
    };
    let armatures = json.armature.iter().map(|own| {
        let rate = [own.frame_rate, json.frame_rate].into_iter().flatten().find(|&rate| rate > 0.0).unwrap_or(24.0);
        reading.armature(own, rate).map_err(|cause| format!("armature {:?}: {cause}", own.name))
    });
    let armatures = armatures.collect::<Result<_, _>>()?;
    if !reading.notes.is_empty() {
        log::warn!(
            "{}: left out: {}",
            file.path,
            Vec::from_iter(reading.notes.iter().take(20).map(|note| &**note)).join("; ")
        );
    }
    drop(reading);
    Rig::of_file(image, armatures)
}

/// The pictures, and how many of their pixels go to one of the skeleton's.
fn atlas(file: &AssetFile, json: &file::File) -> Result<(Image, f32), Cause> {
    let stem = file.path.rsplit('/').next().unwrap_or_default().rsplit_once('.').map_or("", |parts| parts.0);
    let name = stem.strip_suffix("_ske").or(stem.strip_suffix("_SKE")).unwrap_or(stem);
    let others = ["_tex.JSON", "_tex_0.json", "_texture_1.json"].map(|end| format!("{name}{end}"));
    let (path, bytes) = match json.texture_atlas.first() {
        Some(within) => (file.path.into(), within.to_string().into_bytes()),
        None => {
            file.read_named(file.path, &format!("{name}_tex.json"), &[&others[..], &["texture.json".into()]].concat())?
        }
    };
    let atlas = file.other(&path, &bytes);
    let image = Image::load(atlas).map_err(|cause| Error::file(&path, cause))?;
    let scale = from_json::<file::Atlas>(&atlas.text()).map_err(|cause| Error::file(&path, cause))?.scale;
    Ok((image, scale.filter(|&scale| scale > 0.0).unwrap_or(1.0)))
}

impl Reading<'_> {
    fn armature(&mut self, json: &file::Armature, rate: f32) -> Result<Armature, String> {
        let bones = Names::new("bone", json.bone.iter().map(|bone| &bone.name));
        let slots = Names::new("slot", json.slot.iter().map(|slot| &slot.name));
        let reaches = Names::new("IK constraint", json.ik.iter().map(|ik| &ik.name));
        self.note(!json.path.is_empty(), "path constraints");
        self.note(json.bone.iter().any(|bone| bone.kind.as_deref() == Some("surface")), "the bending of surfaces");

        let mut armature = Armature { name: json.name.clone(), ..Default::default() };
        for bone in &json.bone {
            armature.bones.push(Bone {
                name: bone.name.clone(),
                parent: bone
                    .parent
                    .as_ref()
                    .filter(|name| !name.is_empty())
                    .map(|name| bones.find(name))
                    .transpose()?,
                pose: bone.transform.pose(),
                length: bone.length,
                own_position: is_off(&bone.inherit_translation),
                own_rotation: is_off(&bone.inherit_rotation),
                own_scale: is_off(&bone.inherit_scale),
            });
        }
        for slot in &json.slot {
            armature.slots.push(Slot {
                name: slot.name.clone(),
                bone: bones.find(&slot.parent)?,
                attachments: Vec::new(),
                shown: slot.display_index.try_into().ok(),
                tint: slot.color.as_ref().map(|tint| self.tint(tint)),
                blend: self.blend(slot.blend_mode.as_deref().unwrap_or_default()),
            });
        }
        for ik in &json.ik {
            let (bone, target, weight) = (bones.find(&ik.bone)?, bones.find(&ik.target)?, ik.weight.unwrap_or(1.0));
            armature.reaches.push(Reach {
                bone,
                target,
                with_parent: ik.chain > 0,
                clockwise: !is_off(&ik.bend_positive),
                weight,
            });
        }
        let meshes = self.skins(json, &slots, &mut armature)?;
        let cast = motions::Cast { bones, slots, reaches, meshes, rate };
        for clip in &json.animation {
            let motion =
                self.motion(clip, &cast, &armature).map_err(|cause| format!("clip {:?}: {cause}", clip.name))?;
            armature.clips.push(motion);
        }
        let first = json.default_actions.iter().find_map(file::Action::clip);
        armature.first_clip = json.animation.iter().position(|clip| Some(&clip.name) == first).unwrap_or(0);
        Ok(armature)
    }

    fn blend(&mut self, name: &str) -> Blend {
        match &*name.to_lowercase() {
            "add" => Blend::Add,
            "multiply" => Blend::Multiply,
            "screen" => Blend::Screen,
            other => {
                self.note(!matches!(other, "" | "normal"), format_args!("the blend mode {other:?}"));
                Blend::Normal
            }
        }
    }

    fn tint(&mut self, tint: &file::Tint) -> crate::Color {
        self.note(tint.has_offsets(), "colour offsets");
        tint.color()
    }

    fn note(&mut self, applies: bool, what: impl ToString) {
        self.notes.extend(applies.then(|| what.to_string()));
    }

    fn spend(&mut self, numbers: usize) -> Result<(), String> {
        let left = self.room.checked_sub(numbers);
        self.room =
            left.ok_or(format!("its shared meshes, deformations and orders come to over {} numbers", MOST_PARTS * 8))?;
        Ok(())
    }
}
