use std::collections::BTreeMap;

use crate::{Color, math::Vec2};

/// One custom property of Tiled, or one field of LDtk.
#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// Yes or no.
    Bool(bool),
    /// A whole number, or a set of an enum's flags.
    Int(i64),
    /// Any other number.
    Float(f64),
    /// Text, or the name of an enum's value.
    Text(String),
    /// A colour.
    Color(Color),
    /// A path among the assets, ready for `Assets::load`.
    File(String),
    /// The `id` of another object.
    Object(String),
    /// A cell of an LDtk layer.
    Point(Vec2),
    /// Several values.
    List(Vec<Property>),
    /// The members of a class.
    Class(Properties),
}

/// Values by name. One that is unset in the editor is not here.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(pub BTreeMap<String, Property>);

impl Properties {
    /// A value of any type.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.0.get(name)
    }

    /// Whether there is such a value, and it is true.
    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Property::Bool(true))
    }

    /// A whole number.
    pub fn int(&self, name: &str) -> Option<i64> {
        if let Property::Int(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// Any number.
    pub fn number(&self, name: &str) -> Option<f32> {
        if let Property::Float(value) = self.get(name)? { Some(*value as f32) } else { Some(self.int(name)? as f32) }
    }

    /// Text, a path, or an object's id.
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Property::Text(text) | Property::File(text) | Property::Object(text) => Some(text),
            _ => None,
        }
    }

    /// A colour.
    pub fn color(&self, name: &str) -> Option<Color> {
        if let Property::Color(color) = self.get(name)? { Some(*color) } else { None }
    }
}
