mod structure;
mod structure_at_random;
mod tidying;
