use super::Reader;
use crate::{
    Cause,
    tilemap::{
        Properties, Property,
        map::{Fields, color},
    },
};

impl Reader<'_> {
    pub(super) fn properties(&self, owner: Fields) -> Result<Properties, Cause> {
        // Before version 1.2, JSON had them as members.
        let mut properties = Properties::untyped(&owner.value["properties"]);
        for field in owner.list("properties", "property") {
            properties.0.extend(self.property(field)?.map(|value| (field.text("name").into(), value)));
        }
        Ok(properties)
    }

    fn property(&self, field: Fields) -> Result<Option<Property>, Cause> {
        let (text, number) = (field.text("value"), || field.any_number("value"));
        Ok(match field.text("type") {
            "bool" => Some(Property::Bool(field.flag("value", false)?)),
            "int" => number()?.map(|number| Property::Int(number as i64)),
            "float" => number()?.map(Property::Float),
            "color" => color(text).map(Property::Color),
            "file" => (!text.is_empty()).then(|| Property::File(self.source.beside(field, text))),
            "object" => number()?.filter(|&id| id != 0.0).map(|id| Property::Object(id.to_string())),
            "class" if field.has("properties") => Some(Property::Class(self.properties(field)?)),
            "class" => Some(Property::Class(Properties::untyped(&field.value["value"]))),
            "list" => {
                let items = field.list("value", "item").filter_map(|item| self.property(item).transpose());
                Some(Property::List(items.collect::<Result<_, _>>()?))
            }
            _ => Property::untyped(&field.value["value"]),
        })
    }
}
