use serde_json::Value;

use super::Reader;
use crate::{
    math::vec2,
    tilemap::{
        Properties, Property,
        map::{Fields, color},
    },
};

impl Reader<'_> {
    pub(super) fn fields(&self, owner: Fields) -> Properties {
        let field = |field: Fields| {
            let kind = field.text("__type").trim_start_matches("Array<").trim_end_matches('>');
            Some((field.text("__identifier").into(), self.field(kind, &field.value["__value"])?))
        };
        Properties(owner.list("fieldInstances", "field").filter_map(field).collect())
    }

    fn field(&self, kind: &str, value: &Value) -> Option<Property> {
        match (kind, value) {
            (_, Value::Array(items)) => {
                Some(Property::List(items.iter().filter_map(|item| self.field(kind, item)).collect()))
            }
            ("Float", _) => value.as_f64().map(Property::Float),
            ("Color", _) => color(value.as_str()?).map(Property::Color),
            ("FilePath", _) => Some(Property::File(self.source.beside(self.project, value.as_str()?))),
            ("EntityRef", _) => Some(Property::Object(value["entityIid"].as_str()?.into())),
            ("Point", _) => Some(Property::Point(vec2(value["cx"].as_f64()? as f32, value["cy"].as_f64()? as f32))),
            _ => Property::untyped(value),
        }
    }
}
