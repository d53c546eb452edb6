"""What is drawn: screens as plain data, and what each button means."""
