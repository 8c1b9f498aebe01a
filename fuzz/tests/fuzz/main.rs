//! Our solvers against the references, and the fuzz targets round them.

mod agreement;
mod cliffs;
mod exhaustive;
mod pruning;
mod regressions;
mod replay;
mod run;
mod thresholds;
