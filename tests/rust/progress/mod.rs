mod course;
mod credit_at_random;
mod path;
mod rating;
