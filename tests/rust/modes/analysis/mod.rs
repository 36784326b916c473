mod demonstration;
mod plans;
mod review;
mod study;
mod values;
mod variation;
