//! Puts each sprite that a camera sees on that camera's list.

use std::ops::Range;

use bevy_ecs::{
    entity::Entities,
    prelude::*,
    system::{SystemChangeTick, SystemParam},
};

use super::{
    Flash, NineSlice, Sprite, Tiling,
    stamp::Stamp,
    stills::{Everything, Stills},
};
use crate::{
    camera::{LayerMask, View},
    parallel::{self, JOB_SIZE},
    render::{Billboard, DrawList, Elevation, Lineage, Parallax, Picks, Placing, Quad, Rows, Run, Textures, Tilt},
    table::{BLOCK, Changes, DENSE, EvenDisabled, full_mask, pieces},
    transform::{Hierarchy, WorldTransform},
};

type Columns = (Ref<'static, Stamp>, Ref<'static, WorldTransform>, Extras, Placing);
/// What turns a sprite into several quads.
type Extras = (Option<&'static Flash>, Option<&'static NineSlice>, Option<&'static Tiling>);
/// What draws descendants away from where they are filed.
type Moving = Or<(With<Parallax>, With<Billboard>, With<Elevation>, With<Tilt>)>;

#[derive(SystemParam)]
pub(super) struct Scene<'w, 's> {
    sprites: Query<'w, 's, Columns, With<Sprite>>,
    movers: Query<'w, 's, Entity, (Moving, With<Children>, EvenDisabled)>,
    entities: &'w Entities,
    hierarchy: Res<'w, Hierarchy>,
    lineage: Res<'w, Lineage>,
    textures: Res<'w, Textures>,
}

/// The sprites of one of the ECS's tables.
struct Table<'a> {
    id: usize,
    rows: Rows<'a>,
    stamps: &'a [Stamp],
    extras: (Option<&'a [Flash]>, Option<&'a [NineSlice]>, Option<&'a [Tiling]>),
    awake: [Changes<'a>; 2],
}

/// Rows of one table to look at.
struct Job<'a> {
    table: &'a Table<'a>,
    rows: Range<usize>,
    /// A mask for each block, of rows to look at besides the awake ones. `None` picks every row.
    near: Option<&'a [u64]>,
    /// How many awake rows were not drawn.
    wasted: usize,
    drawn: usize,
}

pub(super) fn bake(
    scene: Scene,
    everything: Everything,
    (mut list, mut stills): (ResMut<DrawList>, ResMut<Stills>),
    ticks: SystemChangeTick,
    mut masks: Local<Vec<Vec<u64>>>,
) {
    let tables = scene.tables();
    let total: usize = tables.iter().map(|table| table.stamps.len()).sum();
    let (mut wasted, mut drawn) = (0, 0);
    for list in list.views_mut() {
        let near = scene.find_near(&mut stills, &list.view, &tables, &mut masks);
        let mut jobs = Vec::new();
        for table in &tables {
            let near = (near && !table.rows.has_parallax() && !table.rows.has_tilt()).then(|| &masks[table.id][..]);
            let scan = near.is_none() || table.awake.iter().any(Changes::possible);
            for rows in pieces(0..table.stamps.len(), JOB_SIZE) {
                let near = near.map(|near| &near[rows.start / BLOCK..rows.end.div_ceil(BLOCK)]);
                if scan || near.is_some_and(|near| near.iter().fold(0, |any, mask| any | mask) != 0) {
                    jobs.push(Job { table, rows, near, wasted: 0, drawn: 0 });
                }
            }
        }

        let (view, layers) = (list.view, list.camera.layers);
        let runs = list.add_runs(jobs.len());
        // As in propagation, neighbours in a family go to the same core.
        let mut turns = Vec::from_iter(jobs.iter_mut().zip(runs));
        if scene.hierarchy.slots() > 0 {
            turns.sort_by_cached_key(|(job, _)| scene.hierarchy.slot(job.table.rows.entities()[job.rows.start]));
        }
        parallel::for_each(turns.into_iter(), |(job, run)| job.run(&view, layers, &scene.textures, run));
        let shown: usize = jobs.iter().map(|job| job.drawn).sum();
        list.culled += total - shown;
        (wasted, drawn) = (wasted + jobs.iter().map(|job| job.wasted).sum::<usize>(), drawn + shown);
    }
    stills.settle(&everything, wasted, drawn, ticks.this_run());
}

impl Scene<'_, '_> {
    fn tables(&self) -> Vec<Table<'_>> {
        let tables = self.sprites.contiguous_iter().expect(DENSE).map(|(stamps, worlds, extras, placing)| {
            let (stamps, resized) = Changes::split(stamps);
            let rows = Rows::new(placing, &self.lineage, &self.hierarchy);
            let id = self.entities.get_spawned(rows.entities()[0]).expect("it is in a table").table_id.as_usize();
            Table { id, rows, stamps, extras, awake: [resized, Changes::of(worlds)] }
        });
        tables.collect()
    }

    /// Marks, by table, the rows of still sprites that may be in view, unless looking at all is quicker.
    fn find_near(&self, stills: &mut Stills, view: &View, tables: &[Table], masks: &mut Vec<Vec<u64>>) -> bool {
        if stills.all_awake() {
            return false;
        }
        let cells = match view.frustum() {
            None => stills.grid.near(view.bounds()),
            Some(frustum) => {
                // A billboard's corner is within three reaches of its position, and that within one of its centre.
                let lowest = tables.iter().map(|table| table.rows.lowest()).fold(0.0, f32::min);
                stills.grid.centered_in(|reach| frustum.reach(lowest - reach * 3.0).grown(reach * 4.0))
            }
        };
        let count: usize = cells.iter().map(|cell| cell.len()).sum();
        if count * 2 > tables.iter().map(|table| table.stamps.len()).sum::<usize>() + 4096 {
            return false;
        }
        masks.iter_mut().for_each(Vec::clear);
        for table in tables {
            masks.resize_with(masks.len().max(table.id + 1), Vec::new);
            masks[table.id].resize(table.stamps.len().div_ceil(BLOCK), 0);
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
        let parents = self.movers.iter().filter_map(|parent| self.hierarchy.slot(parent));
        parents
            .flat_map(|parent| self.hierarchy.subtree(parent))
            .filter_map(|slot| self.hierarchy.entity(slot))
            .for_each(mark);
        gone.into_iter().for_each(|entity| stills.grid.remove(entity));
        true
    }
}

impl Job<'_> {
    fn run(&mut self, view: &View, layers: LayerMask, textures: &Textures, run: &mut Run) {
        let Table { rows, stamps, extras: (flashes, slices, tilings), awake: [resized, moved], .. } = self.table;
        let mut awake = Picks::default();
        if self.near.is_none() || resized.any(self.rows.clone()) || moved.any(self.rows.clone()) {
            for (mask, block) in awake.iter_mut().zip(pieces(self.rows.clone(), BLOCK)) {
                let changed = |_| resized.mask(block.clone()) | moved.mask(block.clone());
                *mask = self.near.map_or(full_mask(block.len()), changed);
            }
        }
        let mut masks = awake;
        masks.iter_mut().zip(self.near.unwrap_or_default()).for_each(|(mask, near)| *mask |= near);

        rows.bake(self.rows.clone(), &mut masks, (view, layers), run, stamps, |stamp, world| {
            stamp.bake(world.affine())
        });
        self.drawn = run.len();
        self.wasted = awake.iter().zip(masks).map(|(awake, drawn)| (awake & !drawn).count_ones() as usize).sum();
        if flashes.is_none() && slices.is_none() && tilings.is_none() && !rows.need_redrawing() {
            return;
        }
        rows.redraw(
            self.rows.clone(),
            &masks,
            run,
            textures,
            |_, look| Some(look),
            |row, quad, pen| {
                let mut draw = |quad: Quad| match (slices, tilings) {
                    (Some(slices), _) => {
                        slices[row].draw(pen, quad, stamps[row].size(), textures.area(quad.look).size.as_vec2())
                    }
                    (_, Some(tilings)) => {
                        tilings[row].draw(pen, quad, stamps[row].size(), textures.area(quad.look).size.as_vec2())
                    }
                    _ => pen.quad(quad),
                };
                match flashes {
                    Some(flashes) => {
                        flashes[row].split(quad, textures.has_material(quad.look)).into_iter().for_each(draw)
                    }
                    None => draw(quad),
                }
            },
        );
    }
}
