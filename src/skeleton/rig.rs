//! Checks armatures, and works out once what all their skeletons need.

use std::sync::{Arc, Mutex, OnceLock};

use super::{Armature, Content, Keyframe, Motion, Track, posture::Posture, puppet::MOST_ROUNDS, solve::Plan};
use crate::{
    Cause,
    asset::{Assets, Handle},
    image::Image,
};

/// Armatures within armatures.
const DEEPEST: usize = 16;
/// Bones, slots, attachments, triangles and tracks of one skeleton, with all that it could show.
pub(super) const MOST_PARTS: usize = 1 << 20;

/// The asset that a [`Skeleton`](super::Skeleton) shows: armatures and their image. It loads from DragonBones JSON.
pub struct Rig {
    pub(super) builds: Vec<Build>,
    image: OnceLock<Handle<Image>>,
    /// A file's, until it is first needed.
    loaded: Mutex<Option<Image>>,
}

pub(super) struct Build {
    pub armature: Armature,
    pub plan: Plan,
    pub rest: Posture,
    /// The slots that can show armatures.
    pub hosts: Vec<usize>,
}

impl Rig {
    /// A rig of the frames of `image`, unless a part names one that is not there, or is its own ancestor.
    pub fn new(image: Handle<Image>, armatures: impl IntoIterator<Item = Armature>) -> Result<Self, Cause> {
        Ok(Self { image: image.into(), ..Self::of_file(None, armatures.into_iter().collect())? })
    }

    pub(super) fn of_file(image: Option<Image>, armatures: Vec<Armature>) -> Result<Self, Cause> {
        if armatures.is_empty() {
            return Err("it has no armature".into());
        }
        let mut sizes = vec![None; armatures.len()];
        (0..armatures.len()).try_for_each(|index| measure(&armatures, index, 0, &mut sizes).map(drop))?;
        let builds = armatures.into_iter().map(|armature| {
            let name = armature.name.clone();
            build(armature).map_err(|cause| format!("armature {name:?}: {cause}"))
        });
        Ok(Self { builds: builds.collect::<Result<_, _>>()?, image: OnceLock::new(), loaded: image.into() })
    }

    /// Its armatures. A skeleton shows the first, unless it names another.
    pub fn armatures(&self) -> impl Iterator<Item = &Armature> {
        self.builds.iter().map(|build| &build.armature)
    }

    pub(super) fn image(&self, assets: &Assets) -> &Handle<Image> {
        let loaded = || self.loaded.lock().ok()?.take();
        self.image.get_or_init(|| loaded().map(|image| assets.add(image)).unwrap_or_default())
    }
}

/// How many parts an armature has, and how deep those within it go.
fn measure(
    all: &[Armature],
    index: usize,
    depth: usize,
    known: &mut [Option<[usize; 2]>],
) -> Result<[usize; 2], Cause> {
    let own = all.get(index).ok_or("an attachment names an armature that is not there")?;
    if depth + known[index].map_or(0, |[_, height]| height) > DEEPEST {
        return Err(format!("armature {:?} is within itself, or over {DEEPEST} deep in others", own.name).into());
    } else if let Some(known) = known[index] {
        return Ok(known);
    }
    let busiest = own.clips.iter().map(parts_of_clip).max().unwrap_or(0);
    let [mut parts, mut height] = [1 + own.bones.len() + own.slots.len() + own.reaches.len() + busiest, 0];
    for attachment in own.slots.iter().flat_map(|slot| &slot.attachments) {
        parts += match attachment.content {
            Content::Picture { .. } => 1,
            Content::Mesh(ref skin) => {
                let pulls: usize = skin.vertices.iter().map(|vertex| vertex.weights.len().max(1)).sum();
                1 + skin.triangles.len().max(pulls).max(skin.binds.len())
            }
            Content::Armature { index, .. } => {
                let inner = measure(all, index, depth + 1, known)?;
                height = height.max(inner[1] + 1);
                inner[0]
            }
        };
    }
    if parts > MOST_PARTS {
        return Err(format!("armature {:?} has over {MOST_PARTS} bones, slots, triangles and tracks", own.name).into());
    }
    Ok(*known[index].insert([parts, height]))
}

/// What each copy of an armature may have to do in a frame to play it.
fn parts_of_clip(clip: &Motion) -> usize {
    let tracks = clip.tracks.iter().map(|track| match track {
        Track::Deform(.., keys) => 1 + keys.first().map_or(0, |key| key.value.len()),
        _ => 1,
    });
    tracks.sum::<usize>() + (clip.markers.len() + clip.cues.len()) * MOST_ROUNDS as usize
}

fn build(mut armature: Armature) -> Result<Build, String> {
    let Armature { bones, slots, reaches, clips, .. } = &mut armature;
    for slot in &*slots {
        let is_sound = slot.attachments.iter().all(|attachment| {
            let Content::Mesh(skin) = &attachment.content else { return true };
            skin.binds.iter().all(|bind| bind.0 < bones.len())
                && skin.vertices.iter().flat_map(|vertex| &vertex.weights).all(|weight| weight.0 < skin.binds.len())
                && skin.triangles.as_flattened().iter().all(|&vertex| vertex < skin.vertices.len())
        });
        if !is_sound || slot.bone >= bones.len() {
            return Err(format!("slot {:?} names a bone or a vertex that is not there", slot.name));
        }
    }
    for clip in clips {
        let is_sound = clip.tracks.iter().all(|track| match track {
            Track::Move(bone, keys) | Track::Turn(bone, keys) | Track::Scale(bone, keys) => {
                *bone < bones.len() && in_order(keys)
            }
            Track::Tint(slot, keys) => *slot < slots.len() && in_order(keys),
            Track::Show(slot, keys) => *slot < slots.len() && in_order(keys),
            Track::Reach(reach, keys) => *reach < reaches.len() && in_order(keys),
            Track::Deform(slot, mesh, keys) => {
                slots.get(*slot).is_some_and(|slot| *mesh < slot.attachments.len()) && in_order(keys)
            }
            Track::Order(keys) => {
                keys.iter().flat_map(|key| &*key.value).all(|&slot| slot < slots.len()) && in_order(keys)
            }
        });
        if !is_sound || !(0.0..f32::INFINITY).contains(&clip.seconds) {
            let fault =
                "has no length, names something that is not there, or has a track that is empty or out of order";
            return Err(format!("clip {:?} {fault}", clip.name));
        }
        clip.markers.sort_by(|a, b| a.0.total_cmp(&b.0));
        clip.cues.sort_by(|a, b| a.0.total_cmp(&b.0));
    }
    let is_host =
        |&slot: &usize| slots[slot].attachments.iter().any(|own| matches!(own.content, Content::Armature { .. }));
    let hosts = (0..slots.len()).filter(is_host).collect();
    Ok(Build { plan: Plan::new(&armature)?, rest: Posture::of(&armature), hosts, armature })
}

fn in_order<T>(keys: &[Keyframe<T>]) -> bool {
    !keys.is_empty() && keys.iter().all(|key| key.time.is_finite()) && keys.is_sorted_by_key(|key| key.time)
}

/// A rig with the version of its asset.
pub(super) type Loaded = (Arc<Rig>, u32);
