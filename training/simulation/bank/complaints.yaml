# Model-written and model-labelled.
- name: hotel_stay_grievance
  description: Complain about a recent hotel stay.
  openers: ["I want to complain about my stay", "your hotel was a disgrace", "who do I tell about a bad room"]
  slots:
    booking_ref: {type: text, code: ["AA######", "H-#####"], description: Booking reference, called: [reference, confirmation number], ask: ["Booking reference?", "Confirmation number?"], say: ["the reference is {}", "it was booking {}", "my confirmation says {}"], add: ["booking {}"]}
    guest: {type: text, pool: person, description: Guest's name, called: [my name, guest name], ask: ["Your name?", "Who was the guest?"], say: ["I'm {}", "the room was under {}", "the guest was {}"], add: []}
    staff_member: {type: text, pool: person, description: Employee they dealt with, called: [staff member], ask: ["Who did you speak to?", "Which member of staff?"], say: ["I spoke to {}", "{} was on the desk", "the duty manager was {}"], add: []}
    arrived: {type: date, looks: back, description: Check-in date, called: [check-in], ask: ["When did you check in?", "Arrival date?"], say: ["we checked in {}", "we got there {}", "our first night was {}"], add: ["from {}"]}
    left: {type: date, looks: back, after: arrived, description: Check-out date, called: [check-out], ask: ["When did you leave?", "Check-out date?"], say: ["we left {}", "checked out {}", "we went home {}"], add: []}
    problems: {type: text, multiple: true, description: What was wrong, called: [problems, issues], ask: ["What was wrong?", "What were the issues?"], say: ["we had {}", "I'm complaining about {}", "we put up with {}"], add: ["about {}"], values: [stained sheets, cold shower, bedbugs, broken air con, street noise, mould, smell of smoke, blocked sink]}
    remedy: {type: enum, description: What the guest wants, called: [remedy, outcome], ask: ["How can we put it right?", "What outcome do you want?"], say: ["I expect {}", "I'd settle for {}", "give me {}"], add: [], values: {refund: [a refund, reimbursement], free_night: [a free night], apology: [an apology]}, implied: {refund: ["I want my money back"], free_night: ["let us stay again on the house"], apology: ["I just want someone to say sorry"]}}
  dialogues:
    - |
      U: Stayed 3rd to 5th March and had bedbugs and a cold shower. || arrived=2027-03-03; left=2027-03-05; problems=bedbugs+cold shower
      A: I'm so sorry. Reference?
      U: KD449120 || booking_ref=KD449120
      A: How can we put it right?
      U: Every penny back. || remedy=refund
    - |
      A: Your name?
      U: Helen Marsh, and the man who laughed at me was Victor Lam || guest=Helen Marsh; staff_member=Victor Lam
      A: When did you leave?
      U: yesterday, after two nights || left=2027-03-09; arrived=2027-03-07
      A: May I offer a free night?
      U: I'm never coming back. just have him say sorry || remedy=apology || refuse
    - |
      U: H-20931 || booking_ref=H-20931
      U: mould, noisy fridge || problems=mould+noisy fridge
      U: oh and dirty towels || problems=mould+noisy fridge+dirty towels
    - |
      A: Check-in date?
      U: last friday no saturday || arrived=2027-03-06
      A: Was it Ana Ruiz or Carl Webb on the desk?
      U: Ana Ruiz i think || staff_member=Ana Ruiz
      U: actually not sure, dont name anyone || staff_member=
    - |
      U: we paid 240 for room 12 and got a broken heater || problems=broken heater
      A: I can do a refund or a free night.
      U: the second || remedy=free_night
      A: Name?
      U: Dev Kapoor || guest=Dev Kapoor
    - |
      U: Writing for my father, Leon Fisk, who was with you until Monday. || guest=Leon Fisk; left=2027-03-08
      A: What happened?
      U: Damp carpet and slow breakfast. || problems=damp carpet+slow breakfast
      A: Logging both.
      U: Leave breakfast out, it's petty. || problems=damp carpet
    - |
      A: Reference?
      U: do i need it || || ask
      A: It helps.
      U: ok RB771204 || booking_ref=RB771204
      A: RB771204. Submit the complaint?
      U: yes go || || agree, book
    - |
      U: I need to correct my complaint, we arrived on Feb 19 not the 18th || arrived=2027-02-19 || change
      A: And left the 22nd?
      U: Yes || left=2027-02-22 || agree
      A: Desired outcome?
      U: Whatever you think is fair || remedy=dontcare
    - |
      U: please withdraw complaint H-55012 || booking_ref=H-55012 || cancel
      A: May I ask why?
      U: Nina Holt from your front office rang and sorted it || staff_member=Nina Holt
      A: Closing it then?
      U: yep || || agree, cancel
- name: bus_driver_complaint
  description: Report poor conduct on a bus journey.
  openers: ["I want to report a bus driver", "complaint about the bus", "had an awful bus journey"]
  slots:
    route: {type: text, code: ["##", "A##", "##A"], description: Route number, called: [route, bus number], ask: ["Which route?", "What number bus?"], say: ["it was the {}", "route {}", "I was catching the {}"], add: ["on the {}"]}
    travelDate: {type: date, looks: back, description: Day it happened, called: [date], ask: ["What day?", "When was this?"], say: ["it happened {}", "I travelled {}", "this was {}"], add: ["from {}"]}
    travelTime: {type: time, hours: [6, 23], description: Time it happened, called: [time], ask: ["About what time?", "Time of day?"], say: ["it was around {}", "my watch said {}", "at about {}"], add: ["at {}"]}
    reason: {type: enum, description: Kind of complaint, called: [reason], ask: ["What happened?", "What's the complaint?"], say: ["it's about {}", "I'm reporting {}", "put it down as {}"], add: ["for {}"], values: {did_not_stop: [not stopping], rudeness: [bad manners], unsafe_driving: [dangerous driving], overcharged: [a wrong fare]}, implied: {did_not_stop: ["he sailed straight past me"], rudeness: ["she swore at me"], unsafe_driving: ["he ran a red light", "she was texting at the wheel"], overcharged: ["I was made to pay twice"]}}
    passenger: {type: text, pool: person, description: Passenger affected, called: [passenger], ask: ["Passenger's name?", "Who did it happen to?"], say: ["it happened to {}", "my name's {}", "the passenger was {}"], add: []}
    witness: {type: text, pool: person, description: Someone who saw it, called: [witness], ask: ["Any witness?", "Who saw it?"], say: ["{} saw it all", "{} will back me up", "my witness is {}"], add: []}
    hurt: {type: boolean, description: Whether anyone was injured, called: [injury], ask: ["Was anyone hurt?", "Any injuries?"], implied: {"yes": ["I banged my head", "she's badly bruised", "we ended up in A&E"], "no": ["nobody was hurt", "just shaken", "not a scratch"]}}
  dialogues:
    - |
      U: the 42 drove right past me at 8.10 this morning with my arm out || route=42; reason=did_not_stop; travelTime=08:10; travelDate=2027-03-10
      A: Your name?
      U: Kofi Mensah || passenger=Kofi Mensah
      A: Submit it?
      U: yes || || agree, book
    - |
      A: What happened?
      U: He took the corner so fast my mother fell and cut her knee. || reason=unsafe_driving; hurt=yes
      A: Her name?
      U: Edith Shaw. I'm Paul Shaw and I saw the whole thing. || passenger=Edith Shaw; witness=Paul Shaw
      A: When?
      U: Monday, about three. || travelDate=2027-03-08; travelTime=15:00
    - |
      U: X15 yesterday || route=X15; travelDate=2027-03-09
      U: driver called me an idiot || reason=rudeness
      U: lucy tran heard him || witness=lucy tran
    - |
      A: Time?
      U: half nine || travelTime=09:30
      A: In the morning?
      U: no at night || travelTime=21:30 || refuse
      A: And the problem?
      U: took 4.50 off me for a 2 quid trip || reason=overcharged
    - |
      U: do your buses have cameras || || ask
      A: All of them.
      U: then check the 17A on march 2, he was on his phone while driving || route=17A; travelDate=2027-03-02; reason=unsafe_driving
      A: Anyone hurt?
      U: by some miracle no || hurt=no
    - |
      A: Witness?
      U: Omar Haddad || witness=Omar Haddad
      A: We'll contact him.
      U: oh he won't want that. take him off || witness=
      A: Send it now?
      U: give me a day || || refuse
    - |
      U: I put the wrong bus on my complaint, it was the 63 not the 36 || route=63 || change
      A: Still Sunday the 7th?
      U: day before || travelDate=2027-03-06 || refuse
      A: Updated.
      U: cheers
    - |
      A: Which route?
      U: I'm Rosa Klein, 74 years old, and have never been spoken to like that || passenger=Rosa Klein; reason=rudeness
      A: I'm sorry. The route?
      U: the 88 || route=88
      A: There was a 12:05 and a 12:35.
      U: the earlier || travelTime=12:05
    - |
      U: bus trouble a week ago today || travelDate=2027-03-03
      A: Was it about the fare?
      U: no it never stopped || reason=did_not_stop || refuse
      A: Failure to stop, 3 March.
      U: right || || agree
- name: builder_snag_report
  description: Report defects in finished building work.
  openers: ["there are problems with the work you did", "I've got a snag list", "your builders left a mess of it"]
  slots:
    job_no: {type: text, code: ["J####", "AAA-###"], description: Job number, called: [job number], ask: ["Job number?", "What's the number on the invoice?"], say: ["job {}", "the invoice says {}", "it's number {}"], add: ["on job {}"]}
    defects: {type: text, multiple: true, description: Faults found, called: [defects, snags], ask: ["What's wrong?", "List the snags?"], say: ["I've found {}", "we're left with {}", "please look at {}"], add: ["including {}"], values: [cracked plaster, loose tiles, sticking door, leaking skylight, uneven floor, missing grout, dead socket, gaps in the skirting]}
    finished_on: {type: date, looks: back, description: Day the work ended, called: [completion date], ask: ["When did the work finish?", "Completion date?"], say: ["they finished {}", "the job was signed off {}", "they packed up {}"], add: []}
    noticed_on: {type: date, looks: back, after: finished_on, description: Day the fault was seen, called: [day I noticed], ask: ["When did you notice?", "When did it show up?"], say: ["I spotted it {}", "it showed up {}", "we first saw it {}"], add: []}
    severity: {type: enum, description: How bad it is, called: [severity], ask: ["How serious is it?", "How bad?"], say: ["I'd call it {}", "it's {}", "mark it {}"], add: [], values: {cosmetic: [superficial], functional: [inconvenient], dangerous: [unsafe, hazardous]}, implied: {cosmetic: ["it just looks ugly"], functional: ["we can't use the room properly"], dangerous: ["someone's going to get hurt", "it could come down on us"]}}
    homeowner: {type: text, pool: person, description: Customer, called: [my name], ask: ["Your name?", "Whose house is it?"], say: ["this is {}", "the house belongs to {}", "the customer is {}"], add: []}
    foreman: {type: text, pool: person, description: Who ran the job, called: [foreman], ask: ["Who ran the job?", "Foreman's name?"], say: ["{} ran the job", "your man was {}", "{} did the work"], add: []}
  dialogues:
    - |
      U: Job J4471, finished 12 February, and we already have loose tiles and a sticking door || job_no=J4471; finished_on=2027-02-12; defects=loose tiles+sticking door
      A: When did you notice?
      U: Two days after they left || noticed_on=2027-02-14
      A: How bad?
      U: We can't shut the bathroom, so can't really use it || severity=functional
    - |
      U: sparking socket in the new kitchen, someones gonna get killed || defects=sparking socket; severity=dangerous
      A: Switch that circuit off. Your name?
      U: done. Tina Boyle || homeowner=Tina Boyle
      A: Since when?
      U: last night || noticed_on=2027-03-09
    - |
      U: paint runs and scuffed skirting || defects=paint runs+scuffed skirting
      U: only looks bad nothing more || severity=cosmetic
      U: Marek Novak did it, im Sue Dale || foreman=Marek Novak; homeowner=Sue Dale
    - |
      A: Did Rob Keane run the job?
      U: he quoted but Ali Demir ran it || foreman=Ali Demir || refuse
      A: Finished when?
      U: march 1st || finished_on=2027-03-01
      A: And noticed?
      U: same day || noticed_on=2027-03-01
    - |
      U: I'd like to add a sagging ceiling to my report EXT-208 || defects=sagging ceiling; job_no=EXT-208 || change
      A: Is it cosmetic?
      U: Hardly, it could fall on the cot || severity=dangerous || refuse
      A: Escalate it now?
      U: Immediately || || agree, book
    - |
      U: is the guarantee 12 months or 24 || || ask
      A: 24.
      U: good. cracked render, dripping gutter, wobbly step || defects=cracked render+dripping gutter+wobbly step
      A: We didn't fit the gutter.
      U: true, cross that off || defects=cracked render+wobbly step
    - |
      A: Job number?
      U: J9032 || job_no=J9032
      U: no thats the quote, I'll have to look for it || job_no=
      A: Name instead?
      U: Walter Ng || homeowner=Walter Ng
    - |
      A: What's wrong?
      U: gaps round the window, saw them sunday || defects=gaps round the window; noticed_on=2027-03-07
      A: Cosmetic, functional or dangerous?
      U: middle one i guess || severity=functional
      A: Work ended 20 January?
      U: sounds right || finished_on=2027-01-20 || agree
    - |
      U: You can close my snag report, Gary Platt came back and fixed his work || foreman=Gary Platt || cancel
      A: Which job?
      U: KIT-114 || job_no=KIT-114
      A: Closed.
      U: Lovely weather for it too || || off_topic
- name: dry_cleaner_damage
  description: Report clothes damaged by a dry cleaner.
  openers: ["you've ruined my clothes", "my dry cleaning is damaged", "I need to make a claim about a cleaning order"]
  slots:
    ticket: {type: text, code: ["#####", "A-####"], description: Ticket number, called: [ticket, stub], ask: ["Ticket number?", "What's on the stub?"], say: ["ticket {}", "the stub says {}", "the tag reads {}"], add: ["ticket {}"]}
    garments: {type: text, multiple: true, description: Damaged items, called: [items, garments], ask: ["Which items?", "What was damaged?"], say: ["it's my {}", "you wrecked my {}", "the claim is for my {}"], add: ["namely my {}"], values: [silk blouse, wool coat, tuxedo, wedding dress, cashmere jumper, linen trousers, tie, suede jacket]}
    damage: {type: enum, description: Kind of damage, called: [damage], ask: ["What's the damage?", "What happened to it?"], say: ["it's {}", "it came out {}", "the fabric is {}"], add: [], values: {SHRUNK: [shrunken], SCORCHED: [burnt], DISCOLOURED: [faded], TORN: [ripped]}, implied: {SHRUNK: ["it would fit a child now"], SCORCHED: ["there's a brown iron mark"], DISCOLOURED: ["it went in white and came out pink"], TORN: ["the sleeve's hanging off"]}}
    handed_in: {type: date, looks: back, description: Drop-off date, called: [drop-off date], ask: ["When did you bring it in?", "Drop-off date?"], say: ["I brought it in {}", "dropped it off {}", "you've had it since {}"], add: []}
    collected: {type: date, looks: back, after: handed_in, description: Pick-up date, called: [pick-up date], ask: ["When did you collect?", "Pick-up date?"], say: ["I collected {}", "picked it up {}", "I got it home {}"], add: []}
    claim_amount: {type: number, range: [20, 900], money: true, description: Amount claimed, called: [amount, claim], ask: ["How much are you claiming?", "What's it worth?"], say: ["I want {}", "it'll cost {} to replace", "I'm claiming {}"], add: ["for {}"]}
    wearable: {type: boolean, description: Whether it can still be worn, called: [wearable], ask: ["Can it still be worn?", "Is it wearable?"], implied: {"yes": ["I can still wear it", "it hardly shows when it's on", "it's usable"], "no": ["it's fit for the bin", "I can't be seen in it", "a total write-off"]}}
  dialogues:
    - |
      U: my cashmere jumper would fit a toddler now, it's a write-off || garments=cashmere jumper; damage=SHRUNK; wearable=no
      A: Ticket?
      U: 48213 || ticket=48213
      A: Amount?
      U: 130 || claim_amount=130
    - |
      A: When did you bring it in?
      U: March 1st, and I got it back three days later || handed_in=2027-03-01; collected=2027-03-04
      A: What happened?
      U: There's the shape of an iron on my tuxedo || damage=SCORCHED; garments=tuxedo
      A: We can offer $200.
      U: No. 450. || claim_amount=450 || refuse
    - |
      U: two things, white shirt and cream skirt || garments=white shirt+cream skirt
      U: both gone blue || damage=DISCOLOURED
      U: just checked the scarf, that too || garments=white shirt+cream skirt+scarf
    - |
      U: how long do i have to claim, 7 days? || || ask
      A: Fourteen.
      U: phew, picked it up saturday. theres a hole in the lining || collected=2027-03-06; damage=TORN
      A: Wearable?
      U: yeah you cant see it from outside || wearable=yes
    - |
      A: Items?
      U: raincoat and blazer || garments=raincoat+blazer
      A: Both ripped?
      U: yes. well the blazer was like that before, leave it off || garments=raincoat; damage=TORN || agree
      A: Would £60 settle it?
      U: alright || claim_amount=60 || agree
    - |
      U: I want to raise my claim on B-3307 to 220 || ticket=B-3307; claim_amount=220 || change
      A: Have you a receipt?
      U: Somewhere. Leave the amount blank till I find it. || claim_amount=
      A: Send it in anyway?
      U: No, wait. || || refuse
    - |
      A: Drop-off date?
      U: i collected it yesterday || collected=2027-03-09
      A: And dropped off?
      U: a week before that || handed_in=2027-03-02
      A: Ticket?
      U: 70156 i mean 70165 || ticket=70165
    - |
      U: The cleaning cost 18 and the dress cost 300, I'm claiming just the dress || garments=dress; claim_amount=300
      A: Has it faded or shrunk?
      U: The first || damage=DISCOLOURED
      A: File the claim?
      U: Yes please || || agree, book
    - |
      U: suit trousers, in on feb 24 out on the 26th || garments=suit trousers; handed_in=2027-02-24; collected=2027-02-26
      A: In 24th, out 28th.
      U: 26th || || refuse
      A: Sorry. Damage?
      U: they end halfway up my shins || damage=SHRUNK
- name: restaurant_visit_complaint
  description: Complain about a meal out.
  openers: ["I'd like to complain about a meal", "we had a terrible time at your restaurant", "need to speak to someone about our dinner"]
  slots:
    visited: {type: date, looks: back, description: Date of the meal, called: [date], ask: ["When did you visit?", "Which day was it?"], say: ["we ate there {}", "we came in {}", "the meal was {}"], add: ["from {}"]}
    branch: {type: text, pool: city, description: Town of the branch, called: [branch, location], ask: ["Which branch?", "Which location?"], say: ["the {} branch", "it was in {}", "your place in {}"], add: ["in {}"]}
    dishes: {type: text, multiple: true, description: Dishes concerned, called: [dishes], ask: ["Which dishes?", "What did you have?"], say: ["it was the {}", "we'd ordered the {}", "the trouble was with the {}"], add: ["about the {}"], values: [mussels, chicken pie, risotto, caesar salad, ribeye, onion soup, sticky toffee pudding, crab cakes]}
    issue: {type: enum, description: Main issue, called: [issue], ask: ["What went wrong?", "Main problem?"], say: ["the issue is {}", "it's about {}", "log it as {}"], add: [], values: {slow_service: [the wait], illness: [food poisoning], foreign_object: [contamination], billing: [the bill]}, implied: {slow_service: ["we sat for over an hour"], illness: ["I was sick all night"], foreign_object: ["there was a hair in it"], billing: ["we paid for things we never had"]}}
    dinerName: {type: text, pool: person, description: Who is complaining, called: [my name], ask: ["Your name?", "Who am I speaking with?"], say: ["I'm {}", "the table was under {}", "reply to {}"], add: []}
    serverName: {type: text, pool: first_name, description: Who served them, called: [server, waiter], ask: ["Who served you?", "Server's name?"], say: ["{} served us", "our waiter was {}", "the name badge said {}"], add: []}
    told_staff: {type: boolean, description: Whether it was raised at the time, called: [raised at the time], ask: ["Did you tell the staff?", "Did you raise it then?"], implied: {"yes": ["we called the manager over", "I said so at the time", "I told the waitress"], "no": ["we didn't want a scene", "we said nothing", "I only realised at home"]}}
  dialogues:
    - |
      U: Had the mussels in Leeds on Saturday and threw up all night || dishes=mussels; branch=Leeds; visited=2027-03-06; issue=illness
      A: Did you tell the staff?
      U: How could I, it started at home || told_staff=no
      A: Name?
      U: Fran Oakes || dinerName=Fran Oakes
    - |
      A: What went wrong?
      U: 80 minutes for two plates of food. I told Jake three times || issue=slow_service; serverName=Jake; told_staff=yes
      A: Which location?
      U: Tucson || branch=Tucson
      A: Submit?
      U: yes || || agree, book
    - |
      U: bit of glass in the risotto || issue=foreign_object; dishes=risotto
      U: last night || visited=2027-03-09
      U: manager came over and shrugged || told_staff=yes
    - |
      U: We were charged for a ribeye and oysters we never ordered || issue=billing; dishes=ribeye+oysters
      A: When?
      U: Valentine's Day || visited=2027-02-14
      U: Ah, my husband says the oysters were his || dishes=ribeye
    - |
      A: Your name, Mia?
      U: no Mia was the waitress, I'm Greg Toller || serverName=Mia; dinerName=Greg Toller || refuse
      A: Sorry. Branch?
      U: we usually go to Bath but this was Bristol || branch=Bristol
      A: Day?
      U: day before yesterday || visited=2027-03-08
    - |
      U: will the waiter get in trouble || || ask
      A: We'd just talk to him.
      U: ok it was Luis || serverName=Luis
      U: no i feel bad, remove his name || serverName=
    - |
      A: Which dishes?
      U: onion soup and the pie || dishes=onion soup+pie
      A: Were you ill?
      U: no, hairs in both || issue=foreign_object || refuse
      A: Anything else?
      U: not the pie sorry, it was the lasagne || dishes=onion soup+lasagne
    - |
      U: Amy Cole here, the date on my complaint should be 5 March || dinerName=Amy Cole; visited=2027-03-05 || change
      A: The Denver branch?
      U: Denver, yes || branch=Denver || agree
      A: Updated.
      U: Are you open Easter Sunday? || || ask
    - |
      A: Was it the wait or the bill?
      U: the latter || issue=billing
      A: Did you raise it then?
      U: it was a first date, didnt want a scene || told_staff=no
      A: Shall I log it?
      U: let me find the receipt first || || refuse
- name: building_lift_fault
  description: Report a faulty lift in a block of flats.
  openers: ["the lift's playing up", "reporting an elevator problem", "something's wrong with our lift"]
  slots:
    unit_id: {type: text, code: ["L-####", "AA##"], description: ID on the lift's plate, called: [lift ID, plate number], ask: ["What's the ID on the plate?", "Which lift?"], say: ["the plate says {}", "it's lift {}", "unit {}"], add: ["unit {}"]}
    building: {type: text, pool: address, description: Building address, called: [address], ask: ["Which building?", "Address?"], say: ["we're at {}", "the block is {}", "it's in {}"], add: ["at {}"]}
    symptoms: {type: text, multiple: true, description: What it is doing, called: [symptoms, faults], ask: ["What's it doing?", "What have you noticed?"], say: ["we're getting {}", "I've noticed {}", "it has {}"], add: ["with {}"], values: [grinding noise, juddering, flickering lights, dead buttons, burning smell, slow doors, sudden drops, blank display]}
    priority: {type: enum, description: Urgency, called: [priority], ask: ["How urgent?", "Is it still running?"], say: ["treat it as {}", "it's {}", "I'd say {}"], add: [], values: {P1_emergency: [an emergency, critical], P2_out_of_service: [out of service, out of order], P3_minor: [minor, low priority]}, implied: {P1_emergency: ["someone's trapped inside"], P2_out_of_service: ["it won't move at all", "everyone's taking the stairs"], P3_minor: ["it still runs fine"]}}
    since: {type: date, looks: back, description: When it began, called: [start date], ask: ["Since when?", "When did it start?"], say: ["it started {}", "it's been like it since {}", "first happened {}"], add: ["since {}"]}
    reporter: {type: text, pool: person, description: Who is reporting, called: [my name], ask: ["Your name?", "Who's reporting?"], say: ["I'm {}", "reported by {}", "{} speaking"], add: []}
    keyholder: {type: text, pool: person, description: Who lets the engineer in, called: [keyholder, caretaker], ask: ["Who has the keys?", "Who'll let us in?"], say: ["{} has the keys", "ask for {}", "the caretaker is {}"], add: []}
  dialogues:
    - |
      U: theres a man stuck inside at 40 Tower Road || priority=P1_emergency; building=40 Tower Road
      A: Who'll let us in?
      U: me, Jas Gill || keyholder=Jas Gill; reporter=Jas Gill
      A: Dispatching now, OK?
      U: yes hurry || || agree, book
    - |
      A: What's it doing?
      U: Flickering lights and a squeak, but it gets you there. || symptoms=flickering lights+squeak; priority=P3_minor
      A: Since when?
      U: Ten days ago. || since=2027-02-28
      A: ID?
      U: L-2208 || unit_id=L-2208
    - |
      U: NB04 hasnt moved since monday || unit_id=NB04; priority=P2_out_of_service; since=2027-03-08
      U: blank display || symptoms=blank display
      U: super is Ray Ortiz he has keys || keyholder=Ray Ortiz
    - |
      A: Name?
      U: Nell Carver in flat 31 || reporter=Nell Carver
      A: Are you the keyholder?
      U: no that's Bill Roy. oh he retired, it's Ada Finch || keyholder=Ada Finch
      A: Building?
      U: 6 Wharf Street || building=6 Wharf Street
    - |
      U: I reported it as minor but now we're all on the stairs || priority=P2_out_of_service || change
      A: Any new symptoms?
      U: grinding noise || symptoms=grinding noise
      U: and a burning smell || symptoms=grinding noise+burning smell
    - |
      U: where do i find the id || || ask
      A: Above the buttons.
      U: L-7713 || unit_id=L-7713
      A: That's at 19 Grove Park?
      U: yes 19 Grove Park || building=19 Grove Park || agree
    - |
      U: juddering and slow doors since friday || symptoms=juddering+slow doors; since=2027-03-05
      A: The doors are set slow on purpose.
      U: just the first thing then || symptoms=juddering
      A: Mark it an emergency?
      U: no no, low priority || priority=P3_minor || refuse
    - |
      U: call off the engineer, a box was blocking the door || || cancel
      A: Address?
      U: 212 Ocean Ave || building=212 Ocean Ave
      A: And you are?
      U: Hal Brandt, feeling silly || reporter=Hal Brandt
    - |
      A: When did it start?
      U: march 4 || since=2027-03-04
      U: or maybe earlier, i was away, leave that empty || since=
      A: Who should we ask for?
      U: anyone, the desk is always staffed || keyholder=dontcare
- name: removal_firm_breakages
  description: Report belongings damaged by a removal crew.
  openers: ["your movers broke my stuff", "reporting damage from our move", "things got smashed in the move"]
  slots:
    moveRef: {type: text, code: ["MV######", "##-AAA"], description: Move reference, called: [reference], ask: ["Move reference?", "Reference on the contract?"], say: ["reference {}", "the contract is {}", "our move was {}"], add: ["ref {}"]}
    broken: {type: text, multiple: true, description: Damaged belongings, called: [damaged items], ask: ["What was damaged?", "Which items?"], say: ["they damaged the {}", "we lost the {}", "it's the {}"], add: ["including the {}"], values: [mirror, oak dresser, television, dinner service, floor lamp, headboard, fish tank, grandfather clock]}
    moved_on: {type: date, looks: back, description: Moving day, called: [moving day], ask: ["When was the move?", "Moving day?"], say: ["we moved {}", "the van came {}", "moving day was {}"], add: ["on {}"]}
    found_on: {type: date, looks: back, after: moved_on, description: Day the damage was found, called: [day we found it], ask: ["When did you find it?", "When did you unpack it?"], say: ["we unpacked it {}", "I found it {}", "only saw it {}"], add: []}
    extent: {type: enum, description: How bad the damage is, called: [extent], ask: ["How bad is it?", "Can it be mended?"], say: ["it's {}", "I'd describe it as {}", "class it as {}"], add: [], values: {scuffed: [scratched], repairable: [fixable], destroyed: [beyond repair]}, implied: {scuffed: ["just a few marks"], repairable: ["a joiner could sort it"], destroyed: ["it's in a hundred pieces"]}}
    client: {type: text, pool: person, description: Customer, called: [my name], ask: ["Your name?", "Who booked the move?"], say: ["I'm {}", "it was booked by {}", "the contract's in the name of {}"], add: []}
    crew_lead: {type: text, pool: first_name, description: Crew leader, called: [crew leader], ask: ["Who led the crew?", "Driver's name?"], say: ["{} led the crew", "the driver was {}", "{} was in charge"], add: []}
    self_packed: {type: boolean, description: Whether the customer did the packing, called: [own packing], ask: ["Did you pack it yourself?", "Was it your own packing?"], implied: {"yes": ["I wrapped it myself", "we did our own boxes", "my wife packed it"], "no": ["your men packed it", "we paid for packing", "the crew boxed everything"]}}
  dialogues:
    - |
      U: We moved on 26 Feb and the mirror is in a hundred pieces. Your men packed it! || moved_on=2027-02-26; broken=mirror; extent=destroyed; self_packed=no
      A: When did you find it?
      U: The next morning. || found_on=2027-02-27
      A: Reference?
      U: MV302118 || moveRef=MV302118
    - |
      A: Your name?
      U: Ola Berg. the guy in charge was Terry || client=Ola Berg; crew_lead=Terry
      A: What was damaged?
      U: desk and bookcase, only a few marks || broken=desk+bookcase; extent=scuffed
      U: the piano stool as well || broken=desk+bookcase+piano stool
    - |
      U: 41-KLP || moveRef=41-KLP
      U: leg came off the dining table, could be glued || broken=dining table; extent=repairable
      U: saw it today || found_on=2027-03-10
    - |
      U: am i covered if i did the boxes || || ask
      A: Partly. Did you?
      U: yeah all 60 of them || self_packed=yes
      A: Moving day?
      U: last thursday, the 4th || moved_on=2027-03-04
    - |
      U: tv and microwave are dead || broken=tv+microwave
      A: Both beyond repair?
      U: yes || extent=destroyed || agree
      U: oh the microwave works, wasnt plugged in || broken=tv
    - |
      A: Was it Dean's crew or Sol's?
      U: Sol || crew_lead=Sol
      A: On 1 March?
      U: That's right, and I saw the dent the same day || moved_on=2027-03-01; found_on=2027-03-01 || agree
      A: Open a claim?
      U: Yes do || || agree, book
    - |
      U: my claim needs to go in my partner's name, Iris Wolfe || client=Iris Wolfe || change
      A: Reference?
      U: MV889041 || moveRef=MV889041
      A: It's down as scuffed.
      U: worse than that, but the restorer says she can save it || extent=repairable || refuse
    - |
      A: Crew leader?
      U: Mick or Nick, put Mick || crew_lead=Mick
      A: We have no Mick.
      U: blank it then || crew_lead=
      A: Your own packing?
      U: we paid 300 for you to do it || self_packed=no
    - |
      U: I'll drop the claim for the vase, never liked it || broken=vase || cancel
      A: Name?
      U: Colin Frey || client=Colin Frey
      A: Withdraw it?
      U: Go ahead || || agree, cancel
- name: gym_equipment_fault
  description: Report broken equipment at a fitness club.
  openers: ["some of your kit is broken", "want to report a faulty machine", "equipment problem at the gym"]
  slots:
    machines: {type: text, multiple: true, description: Faulty equipment, called: [machines, equipment], ask: ["Which equipment?", "What's broken?"], say: ["it's the {}", "check the {}", "I had trouble with the {}"], add: ["it's the {}"], values: [treadmill, rower, leg press, cable tower, smith machine, cross trainer, incline bench, stair climber]}
    asset_tag: {type: text, code: ["EQ###", "A##-##"], description: Sticker on the machine, called: [tag, sticker], ask: ["What's on the sticker?", "Asset tag?"], say: ["the sticker says {}", "it's tagged {}", "machine number {}"], add: []}
    member_no: {type: text, code: ["M######", "########"], description: Membership number, called: [membership number], ask: ["Membership number?", "Number on your card?"], say: ["my card says {}", "I'm member {}", "my membership is {}"], add: []}
    seen: {type: date, looks: back, description: When the fault was seen, called: [date], ask: ["When was this?", "When did you see it?"], say: ["I noticed {}", "I was in {}", "it went wrong {}"], add: ["since {}"]}
    risk: {type: enum, description: Risk to users, called: [risk], ask: ["How risky is it?", "Is it a danger?"], say: ["the risk is {}", "I'd rate it {}", "call it {}"], add: [], values: {low: [slight], medium: [moderate], high: [severe]}, implied: {low: ["it's only annoying"], medium: ["you could pinch a finger"], high: ["it could kill someone", "it threw me off"]}}
    told: {type: text, pool: first_name, description: Staff member already told, called: [who I told], ask: ["Who did you tell?", "Which staff member knows?"], say: ["I told {}", "{} knows about it", "I showed {}"], add: []}
    cordoned: {type: boolean, description: Whether it has been taken out of use, called: [taped off], ask: ["Is it taped off?", "Is there a sign on it?"], implied: {"yes": ["there's an out of order sign", "they've taped it off", "it's been unplugged"], "no": ["people are still using it", "there's no sign", "anyone could hop on"]}}
  dialogues:
    - |
      U: treadmill stopped dead and threw me off yesterday, and people are STILL on it || machines=treadmill; risk=high; seen=2027-03-09; cordoned=no
      A: Did you tell anyone?
      U: Kayla at the desk || told=Kayla
      A: Your member number?
      U: M440918 || member_no=M440918
    - |
      A: Which equipment?
      U: The rower squeaks. Merely irritating. || machines=rower; risk=low
      A: Asset tag?
      U: EQ114, and my own number is 20419977 || asset_tag=EQ114; member_no=20419977
      A: Log it?
      U: Please. || || agree, book
    - |
      U: leg press and cable tower || machines=leg press+cable tower
      U: since sunday || seen=2027-03-07
      U: theres tape round both || cordoned=yes
    - |
      A: Sticker?
      U: M118203 || member_no=M118203
      A: That's a member number, I've saved it. The machine's?
      U: oops. C12-07 || asset_tag=C12-07
      A: Risk?
      U: might nip your fingers || risk=medium
    - |
      U: I pay 55 a month and the bench, dip bars and stepper are all bust || machines=bench+dip bars+stepper
      A: The stepper was fixed today.
      U: ok the other two || machines=bench+dip bars
      U: do i get money off || || ask
    - |
      A: Who did you tell?
      U: not Josh, the other one, Femi || told=Femi
      A: When?
      U: two weeks ago || seen=2027-02-24
      A: Is there a sign on it?
      U: nothing || cordoned=no
    - |
      U: need to fix my report, tag is EQ310 not EQ301 || asset_tag=EQ310 || change
      A: Still low risk?
      U: no the cable's down to two strands, it'll take someone's head off || risk=high || refuse
      A: Raised.
      U: good
    - |
      A: Membership number?
      U: 55102846 || member_no=55102846
      U: can this be anonymous? delete that || member_no= || ask
      A: Yes, done. What's broken?
      U: smith machine, this morning || machines=smith machine; seen=2027-03-10
    - |
      U: cross trainer wobbles || machines=cross trainer
      A: Low, medium or high risk?
      U: the first || risk=low
      A: Send to maintenance?
      U: hold on let me get the tag || || refuse
      U: B03-22 ok send || asset_tag=B03-22 || book
