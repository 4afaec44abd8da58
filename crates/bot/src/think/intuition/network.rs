//! A network of one hidden layer, whose inputs are features that are either there or not.

pub const UNITS: usize = 32;
/// The steps in a weight of 1.
const STEPS: f32 = 4096.0;

/// A number for each unit.
pub type Row<T> = [T; UNITS];

/// In whole numbers, which add twice as fast.
pub struct Network {
    /// By feature, what it adds to each unit. The last row has what each unit adds to the output.
    rows: Vec<Row<i16>>,
}

impl Network {
    /// From the rows in order, each weight with its low byte first.
    pub fn read(bytes: &[u8]) -> Self {
        let weights: Vec<i16> = bytes.as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair)).collect();
        Self { rows: weights.as_chunks().0.to_vec() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn rounding(rows: &[Row<f32>]) -> Self {
        Self { rows: rows.iter().map(|row| row.map(|weight| (weight * STEPS).round() as i16)).collect() }
    }

    pub fn fractions(&self) -> Vec<Row<f32>> {
        self.rows.iter().map(|row| row.map(|weight| f32::from(weight) / STEPS)).collect()
    }

    #[inline(always)]
    pub fn add(&self, feature: usize, sums: &mut Row<i16>) {
        let row = &self.rows[feature];
        for unit in 0..UNITS {
            sums[unit] = sums[unit].saturating_add(row[unit]);
        }
    }

    #[inline(always)]
    pub fn output(&self, sums: &Row<i16>) -> f32 {
        let outputs = &self.rows[self.rows.len() - 1];
        let firing = |unit: usize| if fires(unit, sums[unit] > 0) { i32::from(sums[unit]) } else { 0 };
        // The outputs' sizes add up to less than 16, so this cannot overflow.
        (0..UNITS).map(|unit| firing(unit) * i32::from(outputs[unit])).sum::<i32>() as f32 / (STEPS * STEPS)
    }
}

/// The first unit passes on whatever it gets, and the others only what is above 0.
#[inline(always)]
pub fn fires(unit: usize, is_above_0: bool) -> bool {
    unit == 0 || is_above_0
}
