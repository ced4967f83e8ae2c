use bevy_ecs::prelude::*;
use bevy_time::Time;

use super::{Clip, Flipbook, FlipbookEvent};
use crate::{
    parallel::{self, JOB_SIZE},
    sprite::Sprite,
    table::{BLOCK, Column, ColumnPart, DENSE, picked, pieces},
};

pub(super) fn animate(
    mut books: Query<(Entity, &mut Flipbook, Option<&mut Sprite>)>,
    time: Res<Time>,
    mut writer: MessageWriter<FlipbookEvent>,
    mut events: Local<Vec<Vec<FlipbookEvent>>>,
) {
    let nanos = time.delta().as_nanos() as f64;
    let tables = books.contiguous_iter_mut().expect(DENSE);
    let mut tables: Vec<_> =
        tables.map(|(entities, books, sprites)| (entities, books, sprites.map(Column::new))).collect();
    let count: usize = tables.iter().map(|(entities, ..)| entities.len()).sum();
    events.resize_with(tables.iter().map(|(entities, ..)| entities.len().div_ceil(JOB_SIZE)).sum(), Vec::new);

    let jobs = tables.iter_mut().flat_map(|(entities, books, sprites)| {
        let sprites = sprites.iter_mut().flat_map(Column::parts).map(Some).chain(std::iter::repeat_with(|| None));
        entities.chunks(JOB_SIZE).zip(books.bypass_change_detection().chunks_mut(JOB_SIZE)).zip(sprites)
    });
    parallel::for_each(count * 4, jobs.zip(events.iter_mut()), |(((entities, books), sprites), events)| {
        // Neighbouring lists share cache lines, so each job works on its own copy.
        let mut own = std::mem::take(events);
        advance(entities, books, sprites, nanos, &mut own);
        *events = own;
    });
    for events in events.iter_mut().filter(|events| !events.is_empty()) {
        writer.write_batch(events.drain(..));
    }
}

fn advance(
    entities: &[Entity],
    books: &mut [Flipbook],
    mut sprites: Option<ColumnPart<Sprite>>,
    nanos: f64,
    events: &mut Vec<FlipbookEvent>,
) {
    let first = sprites.as_ref().map_or(0, |sprites| sprites.rows().start);
    for block in pieces(0..books.len(), BLOCK) {
        let due = (0..)
            .zip(&mut books[block.clone()])
            .fold(0, |due, (bit, book)| due | u64::from(book.advance(nanos)) << bit);
        // A sprite that the game has replaced needs its frame again.
        let replaced = sprites.as_ref().map_or(0, |sprites| sprites.changes().mask(block.clone()));
        for index in picked(block.start, due | replaced) {
            let entity = entities[index];
            let report =
                |clip: &Clip, moment| events.push(FlipbookEvent { entity, clip: clip.name().cloned(), moment });
            if let (Some(frame), Some(sprites)) = (books[index].turn(report), &mut sprites) {
                sprites.change(first + index).frame = frame;
            }
        }
    }
}
