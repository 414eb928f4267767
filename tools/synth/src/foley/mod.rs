//! The props and throats that effects and cries are performed with.

pub mod props;
pub mod throat;
