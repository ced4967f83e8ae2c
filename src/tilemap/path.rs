//! A* over the cells of any grid.

use std::{cmp::Reverse, collections::BinaryHeap, f32::consts::SQRT_2};

use bevy_platform::collections::HashMap;

use super::{Orientation, TileGrid};
use crate::math::{IVec2, ivec2};

/// A grid has no edges, so a search for what cannot be reached must end somehow.
const MOST_CELLS: usize = 1 << 20;

/// Which cells are one step away. Hexagons always have six.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// The four that share a side.
    Sides,
    /// Also the four that share a corner, at √2 times the cost. A path never cuts the corner of a blocked cell.
    Corners,
}

impl TileGrid {
    /// The cells that are one step from `cell`.
    pub fn neighbours(self, cell: IVec2, moves: Moves) -> impl Iterator<Item = IVec2> {
        self.directions(moves).map(move |step| self.to_cell(self.to_axes(cell) + step))
    }

    /// The cost of the shortest way between two cells, if every cell costs 1.
    pub fn distance(self, from: IVec2, to: IVec2, moves: Moves) -> f32 {
        let way = (self.to_axes(to) - self.to_axes(from)).as_vec2();
        match (self.third_axis(), moves) {
            (Some(axis), _) => way.abs().max_element().max(way.perp_dot(axis.as_vec2()).abs()),
            (None, Moves::Sides) => way.abs().element_sum(),
            (None, Moves::Corners) => way.abs().max_element() + way.abs().min_element() * (SQRT_2 - 1.0),
        }
    }

    /// The cheapest path, with both ends. `cost` gives the price of entering a cell, from 1 up, or `None` if it is
    /// blocked. The search gives up after about a million cells, so block those beyond the map.
    pub fn path(
        self,
        from: IVec2,
        to: IVec2,
        moves: Moves,
        mut cost: impl FnMut(IVec2) -> Option<f32>,
    ) -> Option<Vec<IVec2>> {
        let mut cost = |cell| cost(cell).filter(|cost| cost.is_finite()).map(|cost| cost.max(1.0));
        if from != to {
            cost(to)?;
        }
        // Each has its cost so far, and the cell before it. Positive floats sort as their bits do.
        let mut best: HashMap<IVec2, (f32, IVec2)> = [(from, (0.0, from))].into();
        let mut open = BinaryHeap::from([(Reverse(0), 0, from.to_array())]);
        while let Some((_, spent, cell)) = open.pop().filter(|_| best.len() < MOST_CELLS) {
            let (spent, cell) = (f32::from_bits(spent), IVec2::from(cell));
            if cell == to {
                let mut path: Vec<_> =
                    std::iter::successors(Some(to), |cell| (*cell != from).then(|| best[cell].1)).collect();
                path.reverse();
                return Some(path);
            } else if spent > best[&cell].0 {
                continue;
            }
            let beside = |step: IVec2| self.to_cell(self.to_axes(cell) + step);
            for step in self.directions(moves) {
                let (next, slants) = (beside(step), step.x * step.y != 0 && !self.is_hexagonal());
                let Some(price) = cost(next) else { continue };
                let total = spent + if slants { price * SQRT_2 } else { price };
                if best.get(&next).is_none_or(|old| total < old.0)
                    && !(slants && [IVec2::X, IVec2::Y].iter().any(|&axis| cost(beside(step * axis)).is_none()))
                {
                    best.insert(next, (total, cell));
                    open.push((
                        Reverse((total + self.distance(next, to, moves)).to_bits()),
                        total.to_bits(),
                        next.into(),
                    ));
                }
            }
        }
        None
    }

    fn third_axis(self) -> Option<IVec2> {
        let Orientation::Hexagonal(stagger, _) = self.orientation else { return None };
        Some(ivec2(1, if stagger.is_of_columns() { 1 } else { -1 }))
    }

    fn directions(self, moves: Moves) -> impl Iterator<Item = IVec2> {
        let slanting = [ivec2(1, 1), ivec2(1, -1)].into_iter();
        let slanting =
            slanting.filter(move |&step| self.third_axis().map_or(moves == Moves::Corners, |axis| axis == step));
        [IVec2::X, IVec2::Y].into_iter().chain(slanting).flat_map(|step| [step, -step])
    }
}
