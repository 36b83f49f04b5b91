"""The host page in a browser tab, driven through the exports of engine.js."""


class Tab:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.complaints = []
        self.page.on("console", lambda message: self.complaints.append(message.text))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.goto(url)

    def run(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def press(self, request, how="ask"):
        """Ask without waiting. `collect` takes the number that this returns."""
        return self.run(
            """([how, request]) => (window.asked ??= []).push(Promise.race([
                 engine[how](request).catch(({name, message}) => ({rejected: name, why: message})),
                 new Promise((resolve) => setTimeout(resolve, 90000, {unanswered: true})),
               ])) - 1""",
            [how, request],
        )

    def collect(self, number):
        return self.run("(number) => asked[number]", number)

    def ask(self, how="ask", **request):
        return self.collect(self.press(request, how))["value"]

    def until(self, condition):
        self.page.wait_for_function(f"() => {condition}", polling=20, timeout=60_000)

    def failure(self):
        self.until("seen.at(-1).state === 'failed'")
        return self.run("seen.at(-1).reason")

    def states(self):
        states = [status["state"] for status in self.run("seen")]
        return [state for at, state in enumerate(states) if states[at - 1 : at] != [state]]
