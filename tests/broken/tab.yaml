extends: pig
params:
	goal: 50
