def greet():
    print("two and two make", 2 + 2)


greet()
