//! The moves that are under way, in a dense column for each type of component and of value.
//!
//! A move's value follows from the time alone, so until it ends nothing else of its tween is touched.

use std::any::TypeId;

use bevy_ecs::{
    component::{ComponentId, Mutable},
    prelude::*,
};

use super::{Ease, Tweenable, system::Due};
use crate::{
    parallel::{self, JOB_SIZE},
    table::Column,
};

/// When a move runs. It goes round and round until it is taken from its lane.
#[derive(Clone, Copy)]
pub struct Timing {
    /// In nanoseconds on its clock.
    pub start: i64,
    /// Rounds in a nanosecond.
    pub rate: f64,
    pub clock: u8,
    pub backwards: bool,
    pub yoyo: bool,
}

pub struct Motion<C, V> {
    pub field: fn(&mut C) -> &mut V,
    pub from: V,
    pub to: V,
    pub ease: Ease,
    pub timing: Timing,
}

impl<C: Component<Mutability = Mutable>, V: Tweenable> Motion<C, V> {
    #[inline]
    fn apply(&self, target: &mut C, now: i64) {
        let Timing { start, rate, backwards, yoyo, .. } = self.timing;
        let rounds = (now - start) as f64 * rate;
        let whole = rounds as i64;
        // Arithmetic in place of a branch, which would be taken at random.
        let turned = f32::from(backwards ^ (yoyo & (whole & 1 == 1)));
        let t = (turned - (rounds - whole as f64) as f32).abs();
        *(self.field)(target) = V::between(&self.from, &self.to, self.ease.at(t));
    }

    /// Sets the field as of `now`, and has it kept up to date until the entity is next due.
    pub fn launch(self, mut entity: EntityWorldMut, now: i64) {
        entity.get_mut::<C>().into_iter().for_each(|mut target| self.apply(&mut target, now));
        match entity.get_mut::<Lane<C, V>>().map(Mut::into_inner) {
            Some(Lane { first: first @ None, .. }) => *first = Some(self),
            Some(lane) => lane.others.get_or_insert_default().push(self),
            None => entity.insert(Lane { first: Some(self), others: None }).world_scope(open::<C, V>),
        }
    }
}

#[derive(Component)]
struct Lane<C: Component, V: Tweenable> {
    first: Option<Motion<C, V>>,
    #[expect(clippy::box_collection, reason = "most entities have no others, and this keeps their rows short")]
    others: Option<Box<Vec<Motion<C, V>>>>,
}

impl<C: Component<Mutability = Mutable>, V: Tweenable> Lane<C, V> {
    /// Calls `apply` with each motion whose clock has moved, and that clock's time.
    #[inline]
    fn each(&self, times: Times, mut apply: impl FnMut(&Motion<C, V>, i64)) {
        let mut visit = |motion: &Motion<C, V>| times[usize::from(motion.timing.clock)].map(|now| apply(motion, now));
        self.first.as_ref().map(&mut visit);
        if let Some(others) = &self.others {
            others.iter().for_each(|motion| _ = visit(motion));
        }
    }
}

/// The time on each clock, unless it stands still.
pub type Times = [Option<i64>; 2];

type Runner = Box<dyn FnMut(&mut World, &[Entity], Times) + Send + Sync>;

/// Every type of lane that has been used.
#[derive(Resource, Default)]
pub struct Lanes {
    types: Vec<TypeId>,
    pub components: Vec<ComponentId>,
    /// Each empties the lanes of the entities that it is given, and then moves all others on.
    pub runners: Vec<Runner>,
}

fn open<C: Component<Mutability = Mutable>, V: Tweenable>(world: &mut World) {
    if world.resource::<Lanes>().types.contains(&TypeId::of::<Lane<C, V>>()) {
        return;
    }
    let (component, mut lanes) = (world.register_component::<Lane<C, V>>(), world.query::<&mut Lane<C, V>>());
    let mut rows = world.query_filtered();
    let mut all = world.resource_mut::<Lanes>();
    all.types.push(TypeId::of::<Lane<C, V>>());
    all.components.push(component);
    all.runners.push(Box::new(move |world, due, times| {
        let mut lanes = lanes.query_mut(&mut *world);
        for &entity in due {
            if let Ok(mut lane) = lanes.get_mut(entity) {
                lane.first = None;
                lane.others.iter_mut().for_each(|others| others.clear());
            }
        }
        run::<C, V>(rows.query_mut(world), times);
    }));
}

fn run<C: Component<Mutability = Mutable>, V: Tweenable>(
    mut rows: Query<(&Lane<C, V>, &mut C), With<Due>>,
    times: Times,
) {
    let Ok(tables) = rows.contiguous_iter_mut() else {
        // The component is in a sparse set.
        return rows.iter_mut().for_each(|(lane, mut target)| lane.each(times, |m, now| m.apply(&mut target, now)));
    };
    let mut tables: Vec<_> = tables.map(|(lanes, targets)| (lanes, Column::new(targets))).collect();
    let jobs = tables.iter_mut().flat_map(|(lanes, targets)| lanes.chunks(JOB_SIZE).zip(targets.parts()));
    parallel::for_each(jobs, |(lanes, mut targets)| {
        for (lane, row) in lanes.iter().zip(targets.rows()) {
            lane.each(times, |motion, now| motion.apply(targets.change(row), now));
        }
    });
}
