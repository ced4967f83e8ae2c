use super::{Brush, Ink};
use crate::{
    image::{Area, Image},
    math::IVec2,
};

impl Image {
    /// Fills the pixel at `from`, and all of the same colour that are joined to it side by side. All fully transparent
    /// pixels count as one colour.
    pub fn flood_fill(&mut self, from: IVec2, ink: impl Into<Ink>) -> &mut Self {
        let Some(old) = self.get(from).map(|color| color.to_bytes()) else { return self };
        let (mut new, bits) = (old, u32::from_le_bytes(if old[3] == 0 { [0, 0, 0, 255] } else { [255; 4] }));
        let is_old = |pixel: &[u8; 4]| (u32::from_le_bytes(*pixel) ^ u32::from_le_bytes(old)) & bits == 0;
        Brush::new(ink).dot(&mut new);
        if is_old(&new) {
            return self;
        }

        let ([width, height], pixels) = (self.size().to_array(), self.change(Area::default()));
        let mut changed = Area::new(from.x as u32, from.y as u32, 1, 1);
        // Stretches of rows that lie beside filled pixels, each with the way that leads further from those.
        let (x, y) = (from.x as usize, from.y as u32);
        let mut todo = vec![(x..x + 1, y, 1), (x..x + 1, y.wrapping_sub(1), -1)];
        while let Some((mut stretch, y, way)) = todo.pop() {
            let Some(row) = (y < height).then(|| &mut pixels[(y * width) as usize..][..width as usize]) else {
                continue;
            };
            let seen = stretch.clone();
            while let Some(x) = stretch.find(|&x| is_old(&row[x])) {
                let (mut start, mut end) = (x, x + 1);
                // In the open, a group of pixels is tested at once.
                let all_old = |group: &[[u8; 4]; 16]| group.iter().fold(true, |all, pixel| all & is_old(pixel));
                while start > 0 && is_old(&row[start - 1]) {
                    start -= if row[..start].last_chunk().is_some_and(all_old) { 16 } else { 1 };
                }
                while row.get(end).is_some_and(is_old) {
                    end += if row[end..].first_chunk().is_some_and(all_old) { 16 } else { 1 };
                }
                row[start..end].fill(new);
                changed = changed.union(Area::new(start as u32, y, (end - start) as u32, 1));
                let back = [start..seen.start, seen.end..end].into_iter().filter(|overhang| !overhang.is_empty());
                todo.extend(back.map(|overhang| (overhang, y.wrapping_add_signed(-way), -way)));
                todo.push((start..end, y.wrapping_add_signed(way), way));
                stretch.start = end;
            }
        }
        self.change(changed);
        self
    }
}
