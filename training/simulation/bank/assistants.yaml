# Model-written and model-labelled.
- name: set_reminder
  description: Create a reminder on a voice assistant.
  openers: ["set a reminder", "I need you to remind me of something", "new reminder please"]
  slots:
    task: {type: text, description: What the reminder says, called: [reminder text, task], ask: ["What's the reminder?", "What should I remind you to do?"], say: ["remind me to {}", "I mustn't forget to {}", "it should say {}"], add: ["to {}"],
      values: [call the dentist, water the ferns, pay rent, take the bins out, defrost the chicken, renew my passport, stretch, send the meter reading to the landlord]}
    startDate: {type: date, looks: ahead, description: First day the reminder fires, called: [start date, first day], ask: ["For which day?", "When should it start?"], say: ["start it on {}", "the first one should be {}", "begin reminding me {}"], add: ["starting {}"]}
    endDate: {type: date, looks: ahead, after: startDate, description: Last day of a repeating reminder, called: [end date, last day], ask: ["When should it stop?", "Until when?"], say: ["stop after {}", "the last one is {}", "keep it going till {}"], add: ["until {}"]}
    at: {type: time, hours: [6, 22], description: Time of day it fires, called: [time], ask: ["At what time?", "What time should I remind you?"], say: ["ping me at {}", "have it go off at {}", "nudge me at {}"], add: ["at {}"]}
    repeat: {type: enum, description: Recurrence rule, called: [repeat, how often], ask: ["Should it repeat?", "How often?"], say: ["do it {}", "it should go off {}", "I want reminding {}"], add: ["{}"],
      values: {ONCE: [one time, just once], DAILY: [every day, each day], WEEKLY: [every week, once a week], MONTHLY: [every month]},
      implied: {ONCE: ["don't repeat it"], WEEKLY: ["every seven days"], MONTHLY: ["twelve times a year"]}}
    devices: {type: enum, multiple: true, description: Devices that sound the alert, called: [devices], ask: ["On which devices?", "Where should it ring?"], say: ["ring my {}", "send it to the {}", "alert me on my {}"], add: ["on my {}"],
      values: {phone: [mobile, cell], watch: [smartwatch], speaker: [smart speaker], tablet: [iPad]}, implied: {watch: ["buzz my wrist"], speaker: ["announce it to the room"]}}
    nag: {type: boolean, description: Keep alerting until marked done, called: [nagging, follow-up alerts], ask: ["Keep alerting until it's done?", "Want follow-up alerts?"],
      implied: {"yes": ["nag me until I do it", "keep on at me", "don't let me ignore it"], "no": ["no nagging", "one beep is enough", "don't chase me about it"]}}
  dialogues:
    - |
      U: remind me to take the bins out tomorrow at seven in the evening || task=take the bins out; startDate=2027-03-11; at=19:00 || book
      A: Should it repeat?
      U: yeah they come every week || repeat=WEEKLY
      A: Keep alerting until it's done?
      U: god no || nag=no
    - |
      A: What's the reminder?
      U: Give Biscuit his 2 tablets || task=Give Biscuit his 2 tablets
      A: For which day?
      U: Every day from Friday to the 19th. || repeat=DAILY; startDate=2027-03-12; endDate=2027-03-19
      A: Your alarm is at 6:45. Same time?
      U: Half an hour after that || at=07:15
      U: and keep pestering me till I tick it off || nag=yes
    - |
      U: reminder pay rent || task=pay rent
      U: first of april then monthly || startDate=2027-04-01; repeat=MONTHLY
      U: phone and watch || devices=phone+watch
      U: actually lose the watch || devices=phone
    - |
      U: is my 3 o'clock with Priya still on || || ask
      A: Yes, today at 3pm.
      U: ok remind me to print the slides at two today || task=print the slides; at=14:00; startDate=2027-03-10 || book
      A: Print the slides, today at 2pm. Save it?
      U: hang on, make it quarter to two || at=13:45 || refuse
      A: 1:45 then?
      U: yep || || agree
    - |
      U: I want to change my stretch reminder || task=stretch || change
      A: Sure. What time should it be?
      U: 8, no sorry 8:30 at night || at=20:30
      A: Speaker or tablet?
      U: both of them || devices=speaker+tablet
      A: Until when?
      U: doesn't matter || endDate=dontcare
- name: send_message
  description: Dictate and schedule a message to a contact.
  openers: ["send a message", "can you write to someone for me", "I want to dictate a message"]
  slots:
    to: {type: text, pool: first_name, description: Main recipient, called: [recipient], ask: ["Who's it to?", "Who should get it?"], say: ["send it to {}", "it's for {}", "address it to {}"], add: ["to {}"]}
    cc: {type: text, pool: first_name, multiple: true, description: People who get a copy, called: [copies, cc], ask: ["Copy anyone in?", "Who else should see it?"], say: ["copy in {}", "cc {}", "loop {} in as well"], add: ["copying {}"]}
    body: {type: text, description: Message content, called: [message, wording], ask: ["What do you want to say?", "What's the message?"], say: ["just say {}", "the message is {}", "write {}"], add: ["saying {}"],
      values: [running late, happy birthday, dinner's in the oven, call me when you land, on my way, can you grab milk, keys are under the mat, well done you]}
    app: {type: enum, description: Channel to send through, called: [app], ask: ["Which app?", "How should I send it?"], say: ["use {}", "send it by {}", "it should go over {}"], add: ["via {}"],
      values: {sms: [text, ordinary text], whatsapp: [Whats App], signal: [the Signal app], email: [e-mail, mail]}, implied: {sms: ["they've only got an old brick phone"], email: ["drop it in their inbox"]}}
    number: {type: phone, description: Recipient's number when not in contacts, called: [number], ask: ["What's their number?", "Which number should I use?"], say: ["their number is {}", "they're on {}", "use the number {}"], add: []}
    send_at: {type: time, hours: [6, 23], description: Scheduled sending time, called: [send time], ask: ["When should it go?", "What time shall I send it?"], say: ["hold it until {}", "schedule it for {}", "have it go out at {}"], add: ["at {}"]}
    read_receipt: {type: boolean, description: Notify when the message is read, called: [read receipt], ask: ["Want a read receipt?", "Shall I tell you when it's read?"],
      implied: {"yes": ["tell me when they've seen it", "receipts on", "I want to know it was opened"], "no": ["no receipt", "I needn't know when it's read", "receipts off"]}}
  dialogues:
    - |
      U: text Marcus stuck on the M6 back by 8 || app=sms; to=Marcus; body=stuck on the M6 back by 8 || book
      A: I don't have a number for Marcus.
      U: oh seven seven double oh
      U: nine hundred four one two || number=07700900412
    - |
      A: Who's it to?
      U: Leila, and copy Tom and Bea || to=Leila; cc=Tom+Bea
      A: What's the message?
      U: Tell Gran I said hi || body=Tell Gran I said hi
      A: To Leila, copying Tom and Bea. Send?
      U: Not yet. Swap Tom for Anil. || cc=Bea+Anil || refuse
      U: ok send it on whatsapp || app=whatsapp || book
    - |
      U: schedule happy birthday to Noor for seven || body=happy birthday; to=Noor; send_at=07:00 || book
      A: 7am?
      U: no pm shes on nights || send_at=19:00 || refuse
      A: Signal or email?
      U: the first one || app=signal
    - |
      U: did Greg write back yesterday || || ask
      A: No new messages from Greg.
      U: message his wife then, Hannah || to=Hannah
      A: What do you want to say?
      U: say are we still on for Saturday and let me know when she's opened it || body=are we still on for Saturday; read_receipt=yes
    - |
      U: email to Kofi cc Dana || app=email; to=Kofi; cc=Dana
      U: whoops other way round || to=Dana; cc=Kofi
      U: message is invoice attached, goes out at noon || body=invoice attached; send_at=12:00
      U: forget the time || send_at=
- name: heating_schedule
  description: Program a smart thermostat.
  openers: ["set up the heating", "I want a new thermostat schedule", "sort the radiators out for me"]
  slots:
    zones: {type: enum, multiple: true, description: Zones covered by the schedule, called: [rooms, zones], ask: ["Which rooms?", "Which zones should I heat?"], say: ["heat the {}", "it's for the {}", "warm up the {}"], add: ["in the {}"],
      values: {living_room: [lounge, front room], bedroom: [main bedroom], kitchen: [kitchen diner], bathroom: [shower room], study: [office]}, implied: {bedroom: ["do the room we sleep in"], kitchen: ["I'm freezing when I cook"], study: ["it's cold at my desk"]}}
    comfort_temp: {type: number, range: [17, 25], description: Target in Celsius while on, called: [day temperature, target], ask: ["How warm while it's on?", "Target temperature?"], say: ["heat it up to {}", "I like {} degrees in the day", "aim for {} when it's on"], add: ["to {} degrees"]}
    setback_temp: {type: number, range: [8, 17], description: Minimum in Celsius while off, called: [night temperature, setback], ask: ["How low can it drop?", "And the setback temperature?"], say: ["let it drop to {} overnight", "never below {}", "hold {} the rest of the time"], add: []}
    on_time: {type: time, hours: [5, 17], description: When heating starts, called: [on time], ask: ["When should it come on?", "Start time?"], say: ["come on at {}", "fire it up at {}", "start heating at {}"], add: ["from {}"]}
    off_time: {type: time, hours: [9, 23], after: on_time, description: When heating stops, called: [off time], ask: ["When should it go off?", "Stop time?"], say: ["off at {}", "shut it down at {}", "keep it running till {}"], add: ["until {}"]}
    days: {type: enum, description: Days the schedule runs, called: [days], ask: ["Which days?", "Weekdays, weekends or every day?"], say: ["run it {}", "this is for {}", "I need it {}"], add: ["{}"],
      values: {weekdays: [Monday to Friday, work days], weekends: [Saturdays and Sundays], every_day: [daily, all week]}, implied: {weekdays: ["skip the weekend"], every_day: ["don't miss a single day"]}}
    hot_water: {type: boolean, description: Heat the water tank too, called: [hot water], ask: ["Hot water as well?", "Shall I heat the tank too?"],
      implied: {"yes": ["do the water too", "I'll want a hot bath", "include the tank"], "no": ["radiators only", "leave the water off", "the shower's electric so skip the tank"]}}
  dialogues:
    - |
      U: lounge and kitchen to 21 from six till nine in the morning || zones=living_room+kitchen; comfort_temp=21; on_time=06:00; off_time=09:00
      A: Which days?
      U: just not weekends || days=weekdays
      A: Hot water as well?
      U: please || hot_water=yes
    - |
      U: It's 3 degrees outside, brr. What's it in here? || || ask
      A: 16.5 inside. Shall I aim for 20?
      U: One more than that. || comfort_temp=21 || refuse
      A: Which rooms?
      U: Office, from 1pm for four hours || zones=study; on_time=13:00; off_time=17:00
    - |
      U: 19.5 daytime 14 overnight || comfort_temp=19.5; setback_temp=14
      U: bedroom || zones=bedroom
      U: bathroom too || zones=bedroom+bathroom
      U: radiators only and save it || hot_water=no || book
    - |
      A: When should it come on?
      U: sorry first this is only saturdays and sundays || days=weekends
      A: Got it. On at 8, off at 10pm?
      U: thats fine || on_time=08:00; off_time=22:00 || agree
      A: How low can it drop?
      U: whatever i don't mind || setback_temp=dontcare
    - |
      U: change the schedule so it goes off at half ten at night || off_time=22:30 || change
      A: Done. Setback of 12 or 15?
      U: the warmer one || setback_temp=15
      A: Off at 22:30, setback 15, every day?
      U: yes || days=every_day || agree
- name: build_playlist
  description: Generate a playlist in a streaming app.
  openers: ["make me a playlist", "put some music together", "I need a new mix"]
  slots:
    title: {type: text, description: Playlist name, called: [name, title], ask: ["What shall I call it?", "Name for the playlist?"], say: ["call it {}", "name it {}", "save it as {}"], add: ["called {}"],
      values: [Sunday Slow, gym stuff, Kitchen Disco, Long Drive North, bangers, Songs for Washing Up, Deep Work, rainy bus]}
    include_artists: {type: text, multiple: true, description: Artists to feature, called: [artists, favourites], ask: ["Who should be on it?", "Any artists you want?"], say: ["put in some {}", "I want plenty of {}", "base it on {}"], add: ["with {}"],
      values: [Adele, Fleetwood Mac, Bad Bunny, Nina Simone, Arctic Monkeys, Dolly Parton, Stormzy, Red Hot Chili Peppers]}
    blocked_artist: {type: text, description: Artist to exclude, called: [blocked artist], ask: ["Anyone to leave out?", "Who should I block?"], say: ["nothing by {}", "I can't stand {}", "keep {} off it"], add: ["without {}"],
      values: [Coldplay, Drake, Ed Sheeran, Nickelback, ABBA, Adele, Imagine Dragons, Oasis]}
    mood: {type: enum, description: Overall feel, called: [mood, vibe], ask: ["What mood?", "What's the vibe?"], say: ["keep it {}", "I want something {}", "make it {}"], add: ["something {}"],
      values: {chill: [mellow, relaxed], energetic: [upbeat, lively], sad: [melancholy, gloomy], romantic: [lovey-dovey]}, implied: {chill: ["it's for winding down"], energetic: ["I need to get pumped"], sad: ["I want a good cry"], romantic: ["it's for date night"]}}
    length_min: {type: integer, range: [15, 240], unit: minutes, description: Running time in minutes, called: [length], ask: ["How long should it run?", "How many minutes?"], say: ["it should last {} minutes", "fill {} minutes", "I need {} minutes of music"], add: []}
    explicitOk: {type: boolean, description: Allow explicit lyrics, called: [explicit tracks], ask: ["Allow explicit tracks?", "Is swearing okay?"],
      implied: {"yes": ["swearing's fine", "uncensored versions please", "explicit is ok"], "no": ["clean versions only", "the kids will be listening", "no swearing"]}}
    isPublic: {type: boolean, description: Visible on the user's profile, called: [public sharing], ask: ["Make it public?", "Show it on your profile?"],
      implied: {"yes": ["anyone can see it", "put it on my profile", "make it public"], "no": ["keep it private", "for my ears only", "hide it from my followers"]}}
  dialogues:
    - |
      U: make an hour and a half of upbeat stuff with Lizzo and Queen || length_min=90; mood=energetic; include_artists=Lizzo+Queen || book
      A: Allow explicit tracks?
      U: my 6 year old's in the car so || explicitOk=no
      A: What shall I call it?
      U: School Run || title=School Run
    - |
      A: What's the vibe?
      U: just got dumped, want to wallow || mood=sad
      A: Sorry to hear it. Start with Adele?
      U: no anyone but Adele, block her || blocked_artist=Adele || refuse
      A: Bon Iver?
      U: perfect. and nobody gets to see this || include_artists=Bon Iver; isPublic=no || agree
    - |
      U: new playlist called friday night || title=friday night
      U: blur pulp and suede || include_artists=blur+pulp+suede
      U: take pulp out add elastica || include_artists=blur+suede+elastica
      U: public and uncensored || isPublic=yes; explicitOk=yes
    - |
      U: How many albums did Prince make? || || ask
      A: Thirty-nine studio albums.
      U: Wow. Give me 45 minutes of him. || include_artists=Prince; length_min=45 || book
      A: Any particular mood?
      U: Surprise me || mood=dontcare
    - |
      U: something mellow no Coldplay || mood=chill; blocked_artist=Coldplay
      A: I could call it Soft Focus.
      U: meh, try another || || another
      A: Low Tide or Slow Burn?
      U: Low Tide || title=Low Tide
      U: you can unblock Coldplay actually || blocked_artist=
- name: find_recipe
  description: Search for a recipe on a kitchen display.
  openers: ["what can I cook", "find me a recipe", "need ideas for something to make"]
  slots:
    have: {type: text, multiple: true, description: Ingredients to use, called: [ingredients], ask: ["What have you got in?", "Which ingredients should it use?"], say: ["I've got {}", "I need to use up {}", "it should have {} in it"], add: ["with {}"],
      values: [leeks, chicken thighs, tinned tomatoes, rice, sweet potato, ground beef, feta, red lentils, eggs]}
    avoid: {type: text, multiple: true, description: Ingredients to exclude, called: [things to avoid, exclusions], ask: ["Anything to avoid?", "Any allergies or dislikes?"], say: ["I'm allergic to {}", "we hate {}", "nothing containing {}"], add: ["without {}"],
      values: [peanuts, mushrooms, cilantro, shellfish, blue cheese, raw onion, sesame seeds, eggs]}
    cuisine: {type: enum, description: Style of cooking, called: [cuisine], ask: ["Which cuisine?", "What sort of food?"], say: ["I fancy {}", "let's do {}", "we're in the mood for {}"], add: ["something {}"],
      values: {indian: [South Asian], mexican: [Tex-Mex], japanese: [Japanese-style], greek: [Greek-style]}, implied: {mexican: ["it's taco night"], indian: ["a dal or a biryani sort of thing"], japanese: ["like we ate in Tokyo"]}}
    serves: {type: integer, range: [1, 12], description: Number of portions, called: [servings, portions], ask: ["For how many?", "How many are eating?"], say: ["I'm feeding {}", "there are {} of us", "make it {} portions"], add: ["for {} people"]}
    max_minutes: {type: integer, range: [10, 120], unit: minutes, description: Longest total cooking time, called: [cooking time], ask: ["How long have you got?", "Maximum cooking time?"], say: ["I only have {} minutes", "{} minutes tops", "keep it under {} minutes"], add: ["in {} minutes"]}
    use_oven: {type: boolean, description: Whether oven recipes are acceptable, called: [oven], ask: ["Can you use the oven?", "Are oven dishes okay?"],
      implied: {"yes": ["happy to roast something", "the oven's already on", "baking is fine"], "no": ["hob only", "my oven's broken", "stovetop recipes only"]}}
  dialogues:
    - |
      U: ive got chickpeas spinach and halloumi what can i do in half an hour || have=chickpeas+spinach+halloumi; max_minutes=30
      A: For how many?
      U: me my wife and the 3 boys || serves=5
      U: ugh the spinach has gone slimy || have=chickpeas+halloumi
    - |
      A: Which cuisine?
      U: Not Indian, we had that Monday.
      A: Greek or Mexican, then?
      U: The latter. Nothing with cilantro though. || cuisine=mexican; avoid=cilantro
      A: Baked enchiladas?
      U: Oven's dead, show me something else || use_oven=no || another
    - |
      U: japanese for two || cuisine=japanese; serves=2
      U: no shellfish || avoid=shellfish
      U: or sesame || avoid=shellfish+sesame
      U: one more person's coming || serves=3
    - |
      U: how many grams is 8 ounces || || ask
      A: About 227.
      U: right i need to use up some salmon any style is fine || have=salmon; cuisine=dontcare
      A: I have a traybake. Can you use the oven?
      U: sure || use_oven=yes
    - |
      U: dinner for 6 in 20 mins, no wait 40 || serves=6; max_minutes=40
      A: Anything to avoid?
      U: Sam can't have walnuts. we do have loads of potatoes || avoid=walnuts; have=potatoes
      A: Six people, 40 minutes, potatoes, no walnuts?
      U: right but drop the time limit, they're coming later now || max_minutes= || agree
- name: log_workout
  description: Record a finished workout in a fitness app.
  openers: ["log a workout", "add some exercise to my diary", "forgot to track my session"]
  slots:
    activity: {type: enum, description: Kind of exercise, called: [activity, sport], ask: ["What did you do?", "Which activity?"], say: ["it was a {}", "I went for a {}", "count it as a {}"], add: ["a {}"],
      values: {run: [jog], walk: [hike, stroll], swim: [dip], row: [rowing session]}, implied: {swim: ["I did lengths at the pool"], row: ["I was on the erg"], run: ["it was marathon training"]}}
    done_on: {type: date, looks: back, description: Day of the workout, called: [day, date], ask: ["When was it?", "Which day?"], say: ["I did it {}", "that was on {}", "date it {}"], add: ["from {}"]}
    km: {type: number, range: [1, 42], description: Distance in kilometres, called: [distance], ask: ["How far?", "How many kilometres?"], say: ["I covered {} km", "the distance was {}", "I managed {} kilometres"], add: ["of {} km"]}
    duration: {type: integer, range: [10, 180], unit: minutes, description: Moving time in minutes, called: [time, duration], ask: ["How long did it take?", "How many minutes?"], say: ["it took {} minutes", "I was out {} minutes", "I finished in {} minutes"], add: []}
    avg_hr: {type: integer, range: [90, 165], description: Average heart rate, called: [average heart rate], ask: ["Average heart rate?", "What did your pulse average?"], say: ["I averaged {} bpm", "mean pulse was {}", "my heart rate sat around {}"], add: []}
    max_hr: {type: integer, range: [140, 200], description: Peak heart rate, called: [max heart rate, peak], ask: ["Peak heart rate?", "How high did your pulse go?"], say: ["I peaked at {}", "it topped out at {} bpm", "highest was {}"], add: []}
    sore: {type: text, multiple: true, description: Body parts that hurt afterwards, called: [aches, sore spots], ask: ["Anything sore?", "Where does it ache?"], say: ["I've got pain in my {}", "I felt it in my {}", "note some stiffness in the {}"], add: [],
      values: [left knee, calves, lower back, shoulders, right ankle, hamstrings, neck, ball of my foot]}
    share: {type: boolean, description: Post to the friends feed, called: [sharing], ask: ["Share it with friends?", "Post to your feed?"],
      implied: {"yes": ["post it", "I want the kudos", "let my friends see"], "no": ["keep it off the feed", "too embarrassing to post", "private please"]}}
  dialogues:
    - |
      U: jogged 5.2k yesterday in 31 minutes || activity=run; km=5.2; done_on=2027-03-09; duration=31
      A: Heart rate?
      U: 148 average, hit 176 on the hill || avg_hr=148; max_hr=176
      A: Share it with friends?
      U: hell yes its a PB || share=yes
    - |
      A: What did you do?
      U: Lengths at the lido, three quarters of an hour. || activity=swim; duration=45
      A: Was that today?
      U: No, Monday. || done_on=2027-03-08 || refuse
      A: Anything sore?
      U: My shoulders and neck. The knee's fine for once. || sore=shoulders+neck
    - |
      U: hike last sunday 14 km || activity=walk; done_on=2027-03-07; km=14
      U: sorry the day before || done_on=2027-03-06
      U: two hours fifty || duration=170
      U: save but dont post it || share=no || book
    - |
      U: Did I beat 20k last week? || || ask
      A: You did 18.
      U: Damn. Well add this morning's erg session || activity=row; done_on=2027-03-10 || book
      A: Your strap shows an average of 132 and a peak of 198. Use those?
      U: Average yes, but the peak's a glitch, it was 168 || avg_hr=132; max_hr=168
    - |
      U: need to edit my run it was 10k not 8 || activity=run; km=10 || change
      A: Updated. Any aches?
      U: calves and left hip || sore=calves+left hip
      A: Noted.
      U: eh take the calves off thats just normal || sore=left hip
- name: plan_route
  description: Plan a journey in a navigation app.
  openers: ["I need directions", "plan a route", "work out how I get somewhere"]
  slots:
    origin: {type: text, pool: city, description: Starting point, called: [start, starting point], ask: ["Where from?", "Where are you setting off?"], say: ["I'm leaving from {}", "start in {}", "I'll be coming from {}"], add: ["from {}"]}
    dest: {type: text, pool: city, description: Destination, called: [destination], ask: ["Where to?", "What's the destination?"], say: ["take me to {}", "I'm headed for {}", "I need to end up in {}"], add: ["to {}"]}
    via: {type: text, pool: city, multiple: true, description: Intermediate stops, called: [stops], ask: ["Any stops on the way?", "Going via anywhere?"], say: ["stop off in {}", "go through {}", "I have to swing by {}"], add: ["via {}"]}
    mode: {type: enum, description: Means of travel, called: [travel mode], ask: ["How are you travelling?", "Car, transit or on foot?"], say: ["I'm going by {}", "directions by {}", "we'll travel by {}"], add: ["by {}"],
      values: {CAR: [auto], TRANSIT: [public transport, train, bus], FOOT: [walking]}, implied: {CAR: ["I'm driving"], TRANSIT: ["I'll use my railcard"], FOOT: ["I'll walk it"]}}
    leave_at: {type: time, hours: [5, 18], description: Earliest departure, called: [departure time], ask: ["When can you leave?", "Setting off at what time?"], say: ["I'll set off at {}", "can't leave before {}", "depart at {}"], add: ["leaving at {}"]}
    arrive_by: {type: time, hours: [8, 23], after: leave_at, description: Latest arrival, called: [arrival time], ask: ["When must you be there?", "Arrive by when?"], say: ["I have to be there by {}", "get me in for {}", "they expect me at {}"], add: ["arriving by {}"]}
    avoid_tolls: {type: boolean, description: Avoid toll roads, called: [toll avoidance], ask: ["Avoid tolls?", "Keep off toll roads?"],
      implied: {"yes": ["no toll roads", "free roads only", "I'm not paying tolls"], "no": ["tolls are fine", "I've got a toll pass", "I'll pay for the faster road"]}}
  dialogues:
    - |
      U: drive to Bristol from Leeds gotta be there by 4 || mode=CAR; dest=Bristol; origin=Leeds; arrive_by=16:00
      A: The quickest way uses the M6 Toll.
      U: how much is that || || ask
      A: About eleven pounds.
      U: not paying that || avoid_tolls=yes || refuse
    - |
      A: Where to?
      U: Austin, stopping in Waco || dest=Austin; via=Waco
      A: Starting from Dallas?
      U: Yep, and add Temple as a stop || origin=Dallas; via=Waco+Temple || agree
      A: Leave at 11 or 1:30?
      U: Earlier's better. Start navigation. || leave_at=11:00 || book
    - |
      U: york to durham by train || origin=york; dest=durham; mode=TRANSIT
      U: no flip that || origin=durham; dest=york
      U: leaving ten past six this evening || leave_at=18:10
    - |
      U: is it raining in Oakland || || ask
      A: No, sunny and 64.
      U: nice ill walk there then, im in Berkeley || mode=FOOT; dest=Oakland; origin=Berkeley
      A: When must you be there?
      U: no rush any time || arrive_by=dontcare
    - |
      U: Get me to Inverness through Perth and Aviemore || dest=Inverness; via=Perth+Aviemore
      A: That's 3 hours 20 on the A9.
      U: Is there a different way? Skip the second stop. || via=Perth || another
      A: There's one over Glenshee. When can you leave?
      U: Noon, and I need to be in five hours later || leave_at=12:00; arrive_by=17:00
- name: door_guest_access
  description: Give a visitor temporary access through a smart lock.
  openers: ["make a guest code", "someone needs to get in while I'm out", "share access to the house"]
  slots:
    guest: {type: text, pool: person, description: Who gets access, called: [guest, visitor], ask: ["Who's it for?", "Guest's name?"], say: ["let {} in", "it's for {}", "{} needs access"], add: ["for {}"]}
    guest_email: {type: email, description: Where the invitation goes, called: [their email], ask: ["What's their email?", "Where do I send the invite?"], say: ["their email is {}", "send the invite to {}", "they're at {}"], add: []}
    alert_email: {type: email, description: Owner's address for entry alerts, called: [my email, alert address], ask: ["Where should entry alerts go?", "Your email for alerts?"], say: ["alerts go to {}", "notify me at {}", "my own email is {}"], add: []}
    doors: {type: enum, multiple: true, description: Locks the code opens, called: [doors], ask: ["Which doors?", "What should it unlock?"], say: ["it should open the {}", "give them the {}", "they'll use the {}"], add: ["for the {}"],
      values: {front_door: [main entrance, front], back_door: [rear door, back], garage: [garage door], side_gate: [gate]}, implied: {garage: ["they need to park inside"]}}
    valid_from: {type: date, looks: ahead, description: First day of access, called: [start day], ask: ["From when?", "When do they arrive?"], say: ["they arrive {}", "activate it on {}", "it starts {}"], add: ["from {}"]}
    valid_to: {type: date, looks: ahead, after: valid_from, description: Last day of access, called: [expiry], ask: ["Until when?", "When should it expire?"], say: ["they leave {}", "expire it on {}", "it should work through {}"], add: ["until {}"]}
    disarm: {type: boolean, description: Code also disarms the alarm, called: [alarm disarming], ask: ["Should it disarm the alarm?", "Turn the alarm off when they enter?"],
      implied: {"yes": ["have it switch off the alarm", "I don't want the siren going off on them", "disarm on entry"], "no": ["leave the alarm armed", "don't touch the alarm", "no alarm rights"]}}
  dialogues:
    - |
      U: Rosa Mendez is cat sitting from Saturday for four nights, she needs a code || guest=Rosa Mendez; valid_from=2027-03-13; valid_to=2027-03-17 || book
      A: Which doors?
      U: front and back || doors=front_door+back_door
      A: Should it disarm the alarm?
      U: definitely || disarm=yes
    - |
      A: Where do I send the invite?
      U: j dot okafor at
      U: example dot com || guest_email=j.okafor@example.com
      A: And the guest's name?
      U: james okafor he's only here tomorrow || guest=james okafor; valid_from=2027-03-11; valid_to=2027-03-11
    - |
      U: gate and garage for the gardener || doors=side_gate+garage
      U: invite to pete@example.org, alerts to me on liz@example.net || guest_email=pete@example.org; alert_email=liz@example.net
      U: not the garage actually. alarm stays on || doors=side_gate; disarm=no
    - |
      U: extend Mei Tanaka's code || guest=Mei Tanaka || change
      A: It ends on 15 March. Until when?
      U: a week after that || valid_to=2027-03-22
      A: Alerts to home@example.com?
      U: yes that one || alert_email=home@example.com || agree
    - |
      U: who came in at 7 last night || || ask
      A: That was the cleaner's code.
      U: revoke it please || || cancel
      A: Revoked.
      U: new cleaner is Olga Petrov, starts the 18th, every door except the garage || guest=Olga Petrov; valid_from=2027-03-18; doors=front_door+back_door+side_gate
- name: wake_alarm
  description: Set a wake-up alarm with a backup.
  openers: ["set an alarm", "I need waking up", "new alarm"]
  slots:
    wakeTime: {type: time, hours: [4, 10], description: Main alarm time, called: [alarm time, first alarm], ask: ["For what time?", "When do you want waking?"], say: ["wake me at {}", "first alarm at {}", "I get up at {}"], add: ["for {}"]}
    backupTime: {type: time, hours: [5, 11], after: wakeTime, description: Second alarm if the first is missed, called: [backup alarm, second alarm], ask: ["When should the backup ring?", "Time for the second alarm?"], say: ["backup at {}", "if I sleep through try again at {}", "second one at {}"], add: ["with a backup at {}"]}
    onDays: {type: enum, multiple: true, description: Days of the week it rings, called: [days], ask: ["Which days?", "On what days should it ring?"], say: ["ring on {}", "I need it {}", "repeat it on {}"], add: ["on {}"],
      values: {mon: [Mondays, Monday], tue: [Tuesdays, Tuesday], wed: [Wednesdays, Wednesday], thu: [Thursdays, Thursday], fri: [Fridays, Friday], sat: [Saturdays, Saturday], sun: [Sundays, Sunday]}, implied: {sun: ["it's for the Lord's day"]}}
    sound: {type: text, description: Tone or station played, called: [sound, tone], ask: ["Which sound?", "What do you want to wake up to?"], say: ["play {}", "wake me with {}", "use {} as the tone"], add: ["with {}"],
      values: [birdsong, Radio 4, ocean waves, church bells, marimba, jazz piano, rain on a tin roof, rooster]}
    snoozeMins: {type: integer, range: [3, 20], unit: minutes, description: Snooze length, called: [snooze], ask: ["How long a snooze?", "Snooze for how many minutes?"], say: ["snooze for {} minutes", "give me {} minutes when I hit the button", "set snooze to {}"], add: []}
    volume: {type: integer, range: [1, 10], description: Loudness from 1 to 10, called: [volume], ask: ["How loud, 1 to 10?", "What volume?"], say: ["volume {}", "turn it to {}", "loudness at {}"], add: ["at volume {}"]}
    sunrise: {type: boolean, description: Fade the lights up before the alarm, called: [sunrise lights], ask: ["Fade the lights up first?", "Want the sunrise effect?"],
      implied: {"yes": ["bring the lights up slowly", "do the sunrise thing", "light helps me wake"], "no": ["keep the room dark", "no lights", "sound only"]}}
  dialogues:
    - |
      U: wake me at quarter past six and again ten minutes later || wakeTime=06:15; backupTime=06:25 || book
      A: Which days?
      U: weekdays except wednesday || onDays=mon+tue+thu+fri
      A: Fade the lights up first?
      U: no my husband would kill me || sunrise=no
    - |
      U: weekend alarm 9am || onDays=sat+sun; wakeTime=09:00
      U: birdsong volume 4 || sound=birdsong; volume=4
      U: up by two || volume=6
    - |
      A: For what time?
      U: Flight's at 8:50 so let's say 5. || wakeTime=05:00
      A: Backup at 5:20?
      U: Good idea, and as loud as it goes || backupTime=05:20; volume=10 || agree
      A: Which sound?
      U: Don't care || sound=dontcare
    - |
      U: move my alarm to half seven || wakeTime=07:30 || change
      A: Done. Snooze of 5 or 9 minutes?
      U: the long one obviously || snoozeMins=9
      U: and a backup at eight || backupTime=08:00
      U: nah scrap the backup || backupTime=
    - |
      U: alarm mondays and thursdays with Radio 2 || onDays=mon+thu; sound=Radio 2
      A: For what time?
      U: whens sunrise at the moment || || ask
      A: About 6:25.
      U: do that then and make it fridays instead of thursdays || wakeTime=06:25; onDays=mon+fri
- name: pay_a_friend
  description: Send money to a contact through a wallet app's assistant.
  openers: ["send some money", "I need to pay someone back", "make a payment to a friend"]
  slots:
    payee: {type: text, pool: person, description: Who receives the money, called: [payee, recipient], ask: ["Who are you paying?", "Who's it going to?"], say: ["pay {}", "I owe {}", "it goes to {}"], add: ["to {}"]}
    amt: {type: number, range: [3, 400], money: true, description: Amount to send, called: [amount], ask: ["How much?", "What amount should I send?"], say: ["send {}", "my share is {}", "transfer {}"], add: ["for {}"]}
    min_balance: {type: number, range: [20, 500], money: true, description: Skip the payment if the balance would fall below this, called: [safety floor, minimum balance], ask: ["What balance should I protect?", "Minimum to leave in the account?"], say: ["leave me at least {}", "don't take me below {}", "I need {} left over"], add: []}
    source: {type: enum, description: Funding source, called: [account], ask: ["From which account?", "How do you want to fund it?"], say: ["take it from {}", "use my {}", "pay out of {}"], add: ["from {}"],
      values: {checking: [current account], savings: [saver, savings pot], credit_card: [Visa, credit]}, implied: {savings: ["raid the rainy day fund"], checking: ["use the one my wages go into"]}}
    memo: {type: text, description: Note shown to the recipient, called: [note, reference], ask: ["Add a note?", "What's the reference?"], say: ["label it {}", "the note should read {}", "reference {}"], add: ["marked {}"],
      values: [gig tickets, rent, taxi home, thanks for lunch, gas bill, hen do, babysitting, half of mum's present]}
    pay_on: {type: date, looks: ahead, description: Day the payment is sent, called: [payment date], ask: ["When should it go?", "Which day shall I send it?"], say: ["send it {}", "wait until {}", "schedule it for {}"], add: ["on {}"]}
    instant: {type: boolean, description: Pay the fee for instant arrival, called: [instant transfer], ask: ["Make it instant for a fee?", "Want instant transfer?"],
      implied: {"yes": ["it has to land in seconds", "I'll pay for the fast one", "make it instant"], "no": ["standard speed is fine", "I'm not paying a fee", "the free slow way"]}}
  dialogues:
    - |
      U: send Jo Whitfield 42.50 and label it curry night || payee=Jo Whitfield; amt=42.5; memo=curry night || book
      A: From checking?
      U: yup || source=checking || agree
      A: Make it instant for a fee?
      U: she can wait || instant=no
    - |
      A: How much?
      U: Bill was 90 and I owe half || amt=45
      A: Who's it going to?
      U: Dev Patel. Not till Friday though, that's payday || payee=Dev Patel; pay_on=2027-03-12
      A: 45 to Dev Patel on Friday. Confirm?
      U: Confirm || || agree, book
    - |
      U: six hundred to carla ruiz on the first || amt=600; payee=carla ruiz; pay_on=2027-04-01
      U: out of savings but leave at least two hundred in there || source=savings; min_balance=200
      U: note april rent || memo=april rent
    - |
      U: pay ben fifteen || payee=ben; amt=15 || book
      A: Fifty to Ben?
      U: no fifteen one five || || refuse
      A: Fifteen. When?
      U: today and put it on the visa || pay_on=2027-03-10; source=credit_card
    - |
      U: Cancel the 30 quid I scheduled yesterday || || cancel
      A: Cancelled.
      U: What's the instant fee on 100? || || ask
      A: One pound.
      U: Fine, do that, 100 to Aisha Khan || instant=yes; amt=100; payee=Aisha Khan || book
- name: robot_vacuum_job
  description: Schedule a run of a robot vacuum.
  openers: ["get the robot to clean", "schedule the hoover", "floors need doing"]
  slots:
    clean_rooms: {type: text, multiple: true, description: Mapped rooms to clean, called: [rooms], ask: ["Which rooms?", "Where should it clean?"], say: ["do the {}", "send it round the {}", "clean the {}"], add: ["in the {}"],
      values: [hall, kitchen, dining room, upstairs landing, den, utility room, conservatory, spare bedroom]}
    no_go: {type: text, description: Area to stay out of, called: [no-go zone], ask: ["Anywhere it should avoid?", "What's off limits?"], say: ["stay out of the {}", "keep it away from the {}", "the {} is off limits"], add: ["avoiding the {}"],
      values: [nursery, shaggy rug, dog bowls, playroom, cables behind the TV, pantry, den, Lego corner]}
    suction: {type: enum, description: Power level, called: [power, suction], ask: ["What power level?", "How much suction?"], say: ["run it on {}", "use {} power", "set suction to {}"], add: ["on {}"],
      values: {quiet: [low, silent], standard: [normal, medium], turbo: [max, full]}, implied: {quiet: ["it mustn't wake anyone"], turbo: ["give it everything it's got"]}}
    passes: {type: integer, range: [1, 4], description: Times over each room, called: [passes], ask: ["How many passes?", "How many times over?"], say: ["go over it {} times", "{} passes", "do {} laps"], add: []}
    run_date: {type: date, looks: ahead, description: Day of the run, called: [day], ask: ["Which day?", "What day should it run?"], say: ["run it {}", "{} is cleaning day", "schedule it for {}"], add: ["for {}"]}
    start: {type: time, hours: [7, 21], description: Start time, called: [start time], ask: ["What time?", "When should it start?"], say: ["start at {}", "set it off at {}", "kick off at {}"], add: ["at {}"]}
    mop: {type: boolean, description: Mop as well as vacuum, called: [mopping], ask: ["Mop too?", "Should it wash the floor?"],
      implied: {"yes": ["mop as well", "the tiles need a wash", "do a wet clean"], "no": ["vacuum only", "keep the floor dry", "skip the mopping"]}}
    auto_empty: {type: boolean, description: Empty the bin at the dock afterwards, called: [auto-empty], ask: ["Empty the bin afterwards?", "Use auto-empty?"],
      implied: {"yes": ["have it empty itself", "dump the dust when it docks", "auto-empty on"], "no": ["I'll empty it by hand", "no self-emptying", "leave the dust in the bin"]}}
  dialogues:
    - |
      U: vacuum and mop the kitchen and hall at 2 today || mop=yes; clean_rooms=kitchen+hall; start=14:00; run_date=2027-03-10 || book
      A: What power level?
      U: baby naps then so as little noise as poss || suction=quiet
      A: Empty the bin afterwards?
      U: no thats the loudest bit || auto_empty=no
    - |
      U: den twice on max || clean_rooms=den; passes=2; suction=turbo
      U: keep off the sheepskin || no_go=sheepskin
      U: dining room also, day after tomorrow || clean_rooms=den+dining room; run_date=2027-03-12
    - |
      A: Which day?
      U: The in-laws come Sunday, so the day before. || run_date=2027-03-13
      A: 9am?
      U: Too early, got anything later? || || another
      A: It's fully charged by 11:30.
      U: That works. Dry only, and let it empty itself. || start=11:30; mop=no; auto_empty=yes || agree
    - |
      U: last time it ate 2 socks lol || || off_topic
      A: Oh dear. Anywhere it should avoid?
      U: the laundry room. just do the landing || no_go=laundry room; clean_rooms=landing
      A: How many passes?
      U: up to you || passes=dontcare
    - |
      U: change the run to the porch instead || clean_rooms=porch || change
      A: Porch, standard power, with mopping?
      U: standard yes mopping no || suction=standard; mop=no
      A: What time?
      U: twenty to five || start=16:40
