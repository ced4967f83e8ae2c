//! Controls that show and edit a field of a resource.

use std::sync::Arc;

use bevy_ecs::{component::Mutable, prelude::*};

use super::{Edited, Slider, TextField, Toggle};

/// A value that a control can edit.
pub trait Editable: Clone + PartialEq + 'static {
    /// That control.
    type Control: Component<Mutability = Mutable>;

    /// Where the control keeps it.
    fn within(control: &mut Self::Control) -> &mut Self;
}

impl Editable for f32 {
    type Control = Slider;

    fn within(slider: &mut Slider) -> &mut Self {
        &mut slider.value
    }
}

impl Editable for bool {
    type Control = Toggle;

    fn within(toggle: &mut Toggle) -> &mut Self {
        &mut toggle.on
    }
}

impl Editable for String {
    type Control = TextField;

    fn within(field: &mut TextField) -> &mut Self {
        &mut field.value
    }
}

/// Ties its entity's [`Slider`], [`Toggle`] or [`TextField`] to a field of a resource, so that each follows the other.
///
/// ```
/// # use kineo::prelude::*;
/// #[derive(Resource)]
/// struct Rules {
///     hard: bool,
/// }
///
/// let control = (Toggle::new("Hard", false), Bound::to(|rules: &mut Rules| &mut rules.hard));
/// ```
#[derive(Component, Clone)]
pub struct Bound(Arc<dyn Fn(&mut World, Entity, Way) + Send + Sync>);

enum Way {
    ToControl,
    ToResource,
}

impl Bound {
    /// Nothing happens while the resource is missing.
    pub fn to<R: Resource<Mutability = Mutable>, T: Editable>(field: fn(&mut R) -> &mut T) -> Self {
        Self(Arc::new(move |world, entity, way| _ = copy(world, entity, field, way)))
    }
}

/// Marks a side as changed only if it has.
fn copy<R: Resource<Mutability = Mutable>, T: Editable>(
    world: &mut World,
    entity: Entity,
    field: fn(&mut R) -> &mut T,
    way: Way,
) -> Option<bool> {
    let kept = field(world.get_resource_mut::<R>()?.bypass_change_detection()).clone();
    let mut shown = world.get_mut::<T::Control>(entity)?.map_unchanged(T::within);
    Some(match way {
        Way::ToControl => shown.set_if_neq(kept),
        Way::ToResource => {
            let edited = shown.clone();
            world.resource_mut::<R>().map_unchanged(field).set_if_neq(edited)
        }
    })
}

pub(super) fn show(world: &mut World, bound: &mut QueryState<(Entity, &Bound)>) {
    let all = Vec::from_iter(bound.iter(world).map(|(entity, bound)| (entity, bound.clone())));
    all.into_iter().for_each(|(entity, bound)| bound.0(world, entity, Way::ToControl));
}

pub(super) fn keep(edit: On<Edited>, bound: Query<&Bound>, mut commands: Commands) {
    let entity = edit.entity;
    if let Ok(bound) = bound.get(entity).cloned() {
        commands.queue(move |world: &mut World| bound.0(world, entity, Way::ToResource));
    }
}
