"""The frozen `standard` and `rush` of One Day Campaigns."""
