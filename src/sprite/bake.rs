//! Puts each sprite that a camera sees on that camera's list.

use std::ops::Range;

use bevy_ecs::{
    entity::Entities,
    prelude::*,
    system::{SystemChangeTick, SystemParam},
};

use super::{
    Flash, Sprite,
    stills::{Everything, Stills},
};
use crate::{
    camera::{Camera, View},
    math::Vec4,
    parallel::{self, JOB_SIZE},
    render::{DrawList, Lineage, Parallax, Placements, Placing, Run, Textures, ViewList},
    table::{BLOCK, Changes, DENSE, full_mask, picked, pieces},
    transform::{Hierarchy, WorldTransform},
};

type Columns = (Ref<'static, Sprite>, Ref<'static, WorldTransform>, Option<&'static Flash>, Placing);

#[derive(SystemParam)]
pub(super) struct Scene<'w, 's> {
    sprites: Query<'w, 's, Columns>,
    parallax_parents: Query<'w, 's, Entity, (With<Parallax>, With<Children>)>,
    entities: &'w Entities,
    hierarchy: Res<'w, Hierarchy>,
    lineage: Res<'w, Lineage>,
}

/// The sprites of one of the ECS's tables.
struct Table<'a> {
    id: usize,
    sprites: &'a [Sprite],
    worlds: &'a [WorldTransform],
    flashes: Option<&'a [Flash]>,
    placements: Placements<'a>,
    awake: [Changes<'a>; 2],
}

/// Rows of one table to look at.
struct Job<'a, 'w> {
    table: &'a Table<'w>,
    rows: Range<usize>,
    /// A mask for each block of the table, of rows to look at besides the awake ones. `None` picks every row.
    near: Option<&'a [u64]>,
    /// How many rows were looked at, apart from those that the grid had found, and not drawn.
    wasted: usize,
    drawn: usize,
    /// Rows whose frames have not been prepared.
    unprepared: Vec<usize>,
}

pub(super) fn bake(
    scene: Scene,
    everything: Everything,
    (mut list, mut textures, mut stills): (ResMut<DrawList>, ResMut<Textures>, ResMut<Stills>),
    ticks: SystemChangeTick,
    mut masks: Local<Vec<Vec<u64>>>,
) {
    stills.check(&textures, ticks.this_run());
    let tables = scene.tables();
    let total: usize = tables.iter().map(|table| table.sprites.len()).sum();
    let (mut wasted, masks) = (0, &mut *masks);
    for view in list.views_mut() {
        let near = scene.find_near(&mut stills, &view.view, &tables, masks);
        let masks = &*masks;
        let mut jobs = Vec::new();
        let mut load = near.unwrap_or(0);
        for table in &tables {
            let near = near.filter(|_| !table.placements.has_parallax()).map(|_| &masks[table.id][..]);
            let scan = near.is_none() || table.awake.iter().any(Changes::possible);
            let any_near = |rows: &Range<usize>| {
                near.is_some_and(|near| {
                    near[rows.start / BLOCK..rows.end.div_ceil(BLOCK)].iter().any(|&mask| mask != 0)
                })
            };
            let parts = pieces(0..table.sprites.len(), JOB_SIZE).filter(|rows| scan || any_near(rows));
            jobs.extend(parts.map(|rows| Job { table, rows, near, wasted: 0, drawn: 0, unprepared: Vec::new() }));
            load += if scan { table.sprites.len() } else { 0 };
        }
        run_jobs(&mut jobs, load, view, &mut textures);
        view.culled += total - jobs.iter().map(|job| job.drawn).sum::<usize>();
        wasted += jobs.iter().map(|job| job.wasted).sum::<usize>();
    }
    stills.settle(&everything, &mut textures, wasted, ticks.this_run());
}

fn run_jobs(jobs: &mut [Job], load: usize, list: &mut ViewList, textures: &mut Textures) {
    let (camera, view) = (list.camera.clone(), list.view);
    let runs = list.add_runs(jobs.len());
    parallel::for_each(load, jobs.iter_mut().zip(&mut *runs), |(job, run)| job.run(&camera, &view, textures, run));

    // Only one thread can prepare frames, so the jobs that lacked some are done again.
    let mut again: Vec<_> = jobs.iter_mut().zip(runs).filter(|(job, _)| !job.unprepared.is_empty()).collect();
    again.retain(|(job, _)| {
        let sprites = job.unprepared.iter().map(|&row| &job.table.sprites[row]);
        sprites.filter_map(|sprite| textures.prepare(&sprite.image, sprite.cut)).count() > 0
    });
    parallel::for_each(again.len() * JOB_SIZE, again.into_iter(), |(job, run)| job.run(&camera, &view, textures, run));
}

impl Scene<'_, '_> {
    fn tables(&self) -> Vec<Table<'_>> {
        let tables = self.sprites.contiguous_iter().expect(DENSE).map(|(sprites, worlds, flashes, placing)| {
            let ((sprites, restyled), (worlds, moved)) = (Changes::split(sprites), Changes::split(worlds));
            let placements = self.lineage.placements(&self.hierarchy, placing);
            let location = self.entities.get_spawned(placements.entities()[0]).expect("it is in a table");
            Table { id: location.table_id.as_usize(), sprites, worlds, flashes, placements, awake: [restyled, moved] }
        });
        tables.collect()
    }

    /// Marks, by table, the rows of still sprites that may be in view, and counts them.
    /// Returns `None` if it is quicker to look at every row.
    fn find_near(
        &self,
        stills: &mut Stills,
        view: &View,
        tables: &[Table],
        masks: &mut Vec<Vec<u64>>,
    ) -> Option<usize> {
        let cells = (!stills.all_awake()).then(|| stills.grid.near(view.bounds()))?;
        let count: usize = cells.iter().map(|cell| cell.len()).sum();
        if count * 2 > tables.iter().map(|table| table.sprites.len()).sum::<usize>() + 4096 {
            return None;
        }
        masks.iter_mut().for_each(Vec::clear);
        for table in tables {
            masks.resize_with(masks.len().max(table.id + 1), Vec::new);
            masks[table.id].resize(table.sprites.len().div_ceil(BLOCK), 0);
        }

        let mut gone = Vec::new();
        let mut mark = |entity| match self.entities.get_spawned(entity) {
            Ok(location) => {
                let (table, row) = (location.table_id.as_usize(), location.table_row.index());
                if let Some(mask) = masks.get_mut(table).and_then(|masks| masks.get_mut(row / BLOCK)) {
                    *mask |= 1 << (row % BLOCK);
                }
            }
            Err(_) => gone.push(entity),
        };
        cells.into_iter().flatten().for_each(|&entity| mark(entity));
        // Parallax draws these away from where they are filed.
        let parents = self.parallax_parents.iter().filter_map(|parent| self.hierarchy.slot(parent));
        parents.flat_map(|parent| self.hierarchy.subtree(parent)).for_each(|slot| mark(self.hierarchy.entity(slot)));
        gone.into_iter().for_each(|entity| stills.grid.remove(entity));
        Some(count)
    }
}

impl Job<'_, '_> {
    fn run(&mut self, camera: &Camera, view: &View, textures: &Textures, run: &mut Run) {
        let &Table { sprites, worlds, flashes, placements, awake, .. } = self.table;
        let (bounds, filter, layers) = (view.bounds(), camera.filter, camera.layers);
        let limits = Vec4::new(bounds.max.x, bounds.max.y, -bounds.min.x, -bounds.min.y);
        let (mut tested, mut drawn) = (0, 0);
        run.clear();
        self.unprepared.clear();

        for block in pieces(self.rows.clone(), BLOCK) {
            let near = self.near.map(|near| near[block.start / BLOCK]);
            let awake = match near {
                Some(_) => awake[0].mask(block.clone()) | awake[1].mask(block.clone()),
                None => full_mask(block.len()),
            };
            tested += awake.count_ones() as usize;
            for row in picked(block.start, awake | near.unwrap_or(0)) {
                let (sprite, mut world) = (&sprites[row], worlds[row].affine());
                let placement = placements.get(row, world.translation.y);
                if !placement.is_visible() || !layers.contains(placement.key.layer()) {
                    continue;
                }
                let Some(frames) = textures.frames(sprite.image.id(), sprite.cut) else {
                    self.unprepared.push(row);
                    continue;
                };
                if let Some(shift) = placement.shift(view) {
                    world.translation += shift;
                }
                let quad = sprite.bake_faded(frames, world, filter, placement.opacity);

                // The left, top, negated right and negated bottom edges. NaN fails the test.
                let edges = Vec4::new(quad.across.x, quad.across.y, quad.down.x, quad.down.y);
                let (below, above) = (edges.min(Vec4::ZERO), edges.max(Vec4::ZERO));
                let origin = Vec4::new(quad.origin.x, quad.origin.y, -quad.origin.x, -quad.origin.y);
                let reach =
                    Vec4::new(below.x, below.y, -above.x, -above.y) + Vec4::new(below.z, below.w, -above.z, -above.w);
                if !(origin + reach).cmplt(limits).all() {
                    continue;
                }
                drawn += 1;
                match flashes {
                    None => run.push(quad, placement.key),
                    Some(flashes) => {
                        flashes[row].split(quad).into_iter().for_each(|quad| run.push(quad, placement.key))
                    }
                }
            }
        }
        (self.drawn, self.wasted) = (drawn, tested.saturating_sub(drawn));
    }
}
