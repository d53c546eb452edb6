"""What front ends ask for, and who may ask."""
