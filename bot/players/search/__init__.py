"""The search behind `hard`: imagine the hidden hands, and play each option out in them."""
