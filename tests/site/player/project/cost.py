from replay import Recorder

rec = Recorder()
options = {"short": lambda: sum(range(100)), "long": lambda: sum(range(10_000))}
rec.timing("cost", options, label="One sum", notes={"long": "100 times the terms"})
rec.save()
