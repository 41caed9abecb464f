"""Wellington's Victory on a d10: the variant's W rules, over our own base."""
