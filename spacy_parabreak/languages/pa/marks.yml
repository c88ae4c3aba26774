stop: "।"
