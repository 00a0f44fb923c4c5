"""What screens are made of: components, buttons, words and names."""
