"""The parts that screens are built from: components, custom_ids, translated text and names."""
