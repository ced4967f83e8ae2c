use bevy_ecs::prelude::*;

use super::{
    Armature, Pose, Rig,
    figure::Figure,
    puppet::{Overrides, Puppet},
    rig::Loaded,
};
use crate::{
    Color,
    asset::{AssetId, Handle},
    math::{Affine2, Rect, Vec2},
    transform::Transform,
};

/// Shows a [`Rig`] at an entity's [`Transform`], and plays its clips. It sends the same events as a flipbook.
///
/// Names can be used before the file has loaded. One that it does not have is logged once, with those that it does.
#[derive(Component, Clone)]
#[require(Transform)]
pub struct Skeleton {
    /// What it shows.
    pub rig: Handle<Rig>,
    /// How fast time passes for it. Below 0 counts as 0.
    pub speed: f32,
    /// The seconds of each cross-fade, in place of the clip's own or else 0.15.
    pub fade: Option<f32>,
    /// What all of it is multiplied by.
    pub tint: Color,
    wishes: Wishes,
    /// Whether the clip is to be started, and whether the names are to be looked up.
    restarts: bool,
    stale: bool,
    pub(super) loaded: Option<(AssetId, Loaded)>,
    pub(super) puppet: Puppet,
    pub(super) overrides: Overrides,
    pub(super) figure: Figure,
}

/// What the game has asked for, by name.
#[derive(Clone, Default)]
struct Wishes {
    armature: Option<String>,
    skin: Option<String>,
    clip: Option<String>,
    rests: bool,
    pins: Vec<(String, Vec2)>,
    offsets: Vec<(String, Pose)>,
    shown: Vec<(String, Option<String>)>,
}

/// Keeps a child of a [`Skeleton`] on the bone of this name, by setting its [`Transform`].
#[derive(Component, Clone, Debug)]
#[require(Transform)]
pub struct OnBone(pub String);

impl Skeleton {
    /// The rig's first armature, playing its default clip.
    pub fn new(rig: Handle<Rig>) -> Self {
        let (wishes, puppet, overrides, figure) = Default::default();
        let (speed, fade, tint) = (1.0, None, Color::WHITE);
        Self { rig, speed, fade, tint, wishes, restarts: true, stale: true, loaded: None, puppet, overrides, figure }
    }

    /// Shows another armature of the same rig.
    pub fn with_armature(mut self, name: &str) -> Self {
        (self.wishes.armature, self.loaded) = (Some(name.into()), None);
        self
    }

    /// Starts with this clip.
    pub fn with_clip(mut self, name: &str) -> Self {
        self.play(name);
        self
    }

    /// Fades to a clip, unless that is the current one.
    pub fn play(&mut self, name: &str) {
        if self.playing() != Some(name) {
            (self.wishes.clip, self.wishes.rests, self.restarts) = (Some(name.into()), false, true);
        }
    }

    /// Starts the current clip again.
    pub fn restart(&mut self) {
        self.restarts = true;
    }

    /// Fades to the setup pose.
    pub fn rest(&mut self) {
        self.restarts |= !self.wishes.rests;
        (self.wishes.clip, self.wishes.rests) = (None, true);
    }

    /// The name of the current clip.
    pub fn playing(&self) -> Option<&str> {
        let default = || Some(&*self.armature()?.clips[self.puppet.playing.filter(|_| !self.wishes.rests)?.clip].name);
        self.wishes.clip.as_deref().or_else(default)
    }

    /// Whether the current clip has played as often as it should.
    pub fn is_finished(&self) -> bool {
        let current = self.puppet.playing.zip(self.armature()).filter(|_| !self.restarts);
        current.is_some_and(|(playing, armature)| playing.is_over(&armature.clips[playing.clip]))
    }

    /// Wears a skin, and the first one wherever that has nothing.
    pub fn wear(&mut self, skin: &str) {
        (self.wishes.skin, self.stale) = (Some(skin.into()), true);
    }

    /// Has a slot show one of its attachments, or nothing, whatever the clip says.
    pub fn show<'a>(&mut self, slot: &str, attachment: impl Into<Option<&'a str>>) {
        wish(&mut self.wishes.shown, slot, Some(attachment.into().map(Into::into)));
        self.stale = true;
    }

    /// Leaves what a slot shows to the clip again.
    pub fn show_as_clip_says(&mut self, slot: &str) {
        wish(&mut self.wishes.shown, slot, None);
        self.stale = true;
    }

    /// Holds a bone at a point of the skeleton's own space, or lets it go. Pin a reach's target to aim a limb.
    pub fn pin(&mut self, bone: &str, point: impl Into<Option<Vec2>>) {
        wish(&mut self.wishes.pins, bone, point.into().filter(|point| point.is_finite()));
        self.stale = true;
    }

    /// Adds to a bone's pose after the clip has set it, as when a head turns to look, or stops doing so.
    pub fn adjust(&mut self, bone: &str, by: impl Into<Option<Pose>>) {
        wish(&mut self.wishes.offsets, bone, by.into().filter(|by| by.affine().is_finite()));
        self.stale = true;
    }

    /// What it is made of, once that has loaded.
    pub fn armature(&self) -> Option<&Armature> {
        self.loaded.as_ref().map(|(_, (rig, _))| &rig.builds[self.puppet.armature].armature)
    }

    /// Where a bone was in the last frame, in the skeleton's own space.
    pub fn bone(&self, name: &str) -> Option<Affine2> {
        self.puppet.places.get(self.armature()?.bones.iter().position(|bone| bone.name == name)?).copied()
    }

    /// A rectangle around what it showed in the last frame, in its own space.
    pub fn extent(&self) -> Option<Rect> {
        self.figure.bounds
    }

    /// Catches up with its rig and with the game's wishes. `complain` gets each name that is not there.
    pub(super) fn resolve(&mut self, mut complain: impl FnMut(String)) {
        let (id, version) = (self.rig.id(), self.rig.version());
        let renews = self.loaded.as_ref().is_none_or(|(old, loaded)| (*old, loaded.1) != (id, version));
        if renews {
            self.loaded = self.rig.get().map(|rig| (id, (rig, version)));
        }
        let Some((_, (rig, _))) = self.loaded.as_ref().filter(|_| renews || self.stale || self.restarts) else {
            return;
        };
        let wishes = &self.wishes;
        let mut find = |kind: &str, name: &str, all: &mut dyn Iterator<Item = &str>| {
            let mut seen = Vec::new();
            let found = all.inspect(|own| seen.push(*own)).position(|own| own == name);
            if found.is_none() {
                complain(format!(
                    "{} has no {kind} named {name:?}; it has {seen:?}",
                    self.rig.path().unwrap_or("a rig")
                ));
            }
            found
        };
        if renews {
            let named = wishes
                .armature
                .as_ref()
                .and_then(|name| find("armature", name, &mut rig.armatures().map(|own| &*own.name)));
            self.puppet = Puppet::new(named.unwrap_or(0));
        }
        let Armature { bones, slots, skins, clips, first_clip, .. } = &rig.builds[self.puppet.armature].armature;
        if renews || self.restarts {
            let named = |name| find("clip", name, &mut clips.iter().map(|clip| &*clip.name));
            let clip = wishes.clip.as_deref().map_or((!wishes.rests).then_some(*first_clip), named);
            self.puppet.play(rig, clip, self.fade);
        }
        let mut bone = |name: &str| find("bone", name, &mut bones.iter().map(|bone| &*bone.name));
        let pins = wishes.pins.iter().filter_map(|(name, point)| Some((bone(name)?, *point))).collect();
        let offsets = wishes.offsets.iter().filter_map(|(name, by)| Some((bone(name)?, *by))).collect();
        let skin = wishes.skin.as_ref().and_then(|name| find("skin", name, &mut skins.iter().map(|skin| &**skin)));
        let shown = wishes.shown.iter().filter_map(|(slot, name)| {
            let slot = find("slot", slot, &mut slots.iter().map(|slot| &*slot.name))?;
            let all = &slots[slot].attachments;
            let which = name.as_ref().and_then(|name| find("attachment", name, &mut all.iter().map(|own| &*own.name)));
            Some((slot, which.map(|which| all[which].number)))
        });
        self.overrides =
            Overrides { skin: skin.unwrap_or(0), pins, offsets, shown: shown.collect(), rests: wishes.rests };
        (self.stale, self.restarts) = (false, false);
    }
}

/// Sets or removes the wish of this name.
fn wish<T>(all: &mut Vec<(String, T)>, name: &str, value: Option<T>) {
    let old = all.iter().position(|own| own.0 == name).map(|index| all.swap_remove(index).0);
    all.extend(value.map(|value| (old.unwrap_or_else(|| name.into()), value)));
}
