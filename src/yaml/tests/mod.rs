mod editing;
mod layouts;
mod reading;
