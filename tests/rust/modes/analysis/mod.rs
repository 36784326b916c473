mod demonstration;
mod review;
mod values;
mod variation;
