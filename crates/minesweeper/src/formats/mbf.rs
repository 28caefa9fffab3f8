//! Where the mines are, as an `.mbf` file.

use arcade_engine::{BadText, Spot, counted};

use crate::rules::{Grid, Layout};

impl Layout {
    /// Reads a byte each of width and height, two big-endian bytes of mine count, then a byte each
    /// of column and row for every mine.
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, BadText> {
        let bad = |fault: &str| BadText::new(format!("This is not an .mbf board: {fault}."));
        let Some((&[width, height, high, low], pairs)) = bytes.split_first_chunk() else {
            return Err(bad("it is shorter than the 4 bytes of a header"));
        };
        let grid = Grid { width: width.into(), height: height.into() };
        if grid.area() == 0 {
            return Err(bad("its width or height is 0"));
        }
        let mines = usize::from(u16::from_be_bytes([high, low]));
        if pairs.len() != 2 * mines {
            let wanted = 4 + 2 * mines;
            let found = bytes.len();
            let mines = counted(mines, "mine");
            return Err(bad(&format!("with {mines} it would be {wanted} bytes, not {found}")));
        }
        let mut layout = Self::new(grid, []);
        for &[column, row] in pairs.as_chunks().0 {
            let spot = Spot::new(row.into(), column.into());
            match grid.find(spot) {
                None => return Err(bad(&format!("the mine at {spot} is off the board"))),
                Some(cell) if layout.is_mine(cell) => {
                    return Err(bad(&format!("it has two mines at {spot}")));
                }
                Some(cell) => layout.toggle(cell),
            };
        }
        Ok(layout)
    }

    /// The bytes that [`Layout::from_mbf`] reads.
    pub fn to_mbf(&self) -> Vec<u8> {
        let mut bytes = vec![self.grid().width as u8, self.grid().height as u8];
        bytes.extend((self.mines().count() as u16).to_be_bytes());
        for spot in self.mines().map(|cell| self.grid().spot(cell)) {
            bytes.extend([spot.column as u8, spot.row as u8]);
        }
        bytes
    }
}
