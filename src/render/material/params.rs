use std::{collections::HashSet, sync::Mutex};

use bevy_ecs::prelude::*;

use crate::{
    Color,
    math::{Vec2, Vec3, Vec4},
    render::looks::{Texel, texel},
};

/// Values for the fields of a [`Shader`](super::Shader)'s parameters, by name. A field that gets none is zero.
///
/// As a component, it overrides those of the entity's material. A name or type that the shader does not have is
/// logged once, and ignored.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Params(pub(super) Vec<(&'static str, Param)>);

impl Params {
    /// Just one value.
    pub fn new(name: &'static str, value: impl Into<Param>) -> Self {
        Self::default().with(name, value)
    }

    /// The same with one more.
    pub fn with(mut self, name: &'static str, value: impl Into<Param>) -> Self {
        self.set(name, value);
        self
    }

    /// Adds or changes one.
    pub fn set(&mut self, name: &'static str, value: impl Into<Param>) {
        match self.0.binary_search_by_key(&name, |(name, _)| name) {
            Ok(index) => self.0[index].1 = value.into(),
            Err(index) => self.0.insert(index, (name, value.into())),
        }
    }
}

/// The parameters that a shader takes.
#[derive(Debug, Default)]
pub(in crate::render) struct Fields {
    shader: String,
    /// The name and type of each.
    list: Vec<(String, &'static str)>,
    /// The wrong ones that have been logged.
    logged: Mutex<HashSet<&'static str>>,
}

impl Fields {
    pub fn new(shader: &str, list: Vec<(String, &'static str)>) -> Self {
        Self { shader: shader.into(), list, logged: Mutex::default() }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Writes `params` over `texels`, which has one for each field.
    #[inline]
    pub fn encode(&self, params: &Params, texels: &mut [Texel]) {
        // Names are short, and this spares a call to compare each.
        let same = |a: &str, b: &str| a.len() == b.len() && a.bytes().zip(b.bytes()).all(|(a, b)| a == b);
        for &(name, value) in &params.0 {
            match self.list.iter().position(|field| same(&field.0, name) && same(field.1, value.kind)) {
                Some(index) => texels[index] = value.words,
                None => self.complain(name, value.kind),
            }
        }
    }

    #[cold]
    fn complain(&self, name: &'static str, kind: &str) {
        if self.logged.lock().is_ok_and(|mut logged| logged.insert(name)) {
            let fields: Vec<_> = self.list.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
            log::error!("{} has no parameter `{name}: {kind}`; it has {fields:?}", self.shader);
        }
    }
}

/// An `f32`, `i32`, `u32`, `vec2f`, `vec3f` or `vec4f`. A [`Color`] is a `vec4f` with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Param {
    /// As WGSL names it.
    pub(super) kind: &'static str,
    pub(super) words: Texel,
}

macro_rules! params {
    ($($from:ty => $kind:literal, |$value:ident| $words:expr;)*) => {$(
        impl From<$from> for Param {
            fn from($value: $from) -> Self {
                Self { kind: $kind, words: $words }
            }
        }
    )*};
}

params! {
    f32 => "f32", |value| texel(Vec4::splat(value));
    f64 => "f32", |value| texel(Vec4::splat(value as f32));
    i32 => "i32", |value| [value.cast_unsigned(); 4];
    u32 => "u32", |value| [value; 4];
    Vec2 => "vec2f", |value| texel(value.extend(0.0).extend(0.0));
    Vec3 => "vec3f", |value| texel(value.extend(0.0));
    Vec4 => "vec4f", |value| texel(value);
    Color => "vec4f", |value| texel(value.into());
}
