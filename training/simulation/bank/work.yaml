# Model-written and model-labelled.
- name: leave_request
  description: Request time off from work.
  openers: ["I'd like to book some time off", "need to put in a leave request", "can I take a few days"]
  slots:
    employee_id: {type: text, code: ["E#####", "AA####"], description: Staff number, called: [staff number, employee ID], ask: ["Staff number?", "What's your employee ID?"], say: ["my staff number is {}", "I'm employee {}", "my badge says {}"], add: []}
    leave_type: {type: enum, description: Category of leave, called: [leave type], ask: ["What kind of leave?", "Which category?"], say: ["put it down as {}", "it's {}", "I'm taking {}"], add: ["as {}"], values: {ANNUAL: [holiday, vacation, PTO], UNPAID: [unpaid leave], BEREAVEMENT: [compassionate leave], JURY: [jury duty, jury service]}, implied: {ANNUAL: ["we're off to the beach"], UNPAID: ["just dock my wages"], BEREAVEMENT: ["my grandfather has died"], JURY: ["I've been summoned to sit on a trial"]}}
    first_day: {type: date, looks: ahead, description: First day off, called: [first day, start], ask: ["First day off?", "When does it start?"], say: ["I'm off from {}", "my first day away is {}", "it starts {}"], add: ["from {}"]}
    last_day: {type: date, looks: ahead, after: first_day, description: Last day off, called: [last day, end], ask: ["Last day off?", "Through when?"], say: ["I'm away until {}", "my last day off is {}", "it runs through {}"], add: ["until {}"]}
    approver: {type: text, pool: person, description: Manager who signs it off, called: [manager, approver], ask: ["Who approves it?", "Who's your manager?"], say: ["I report to {}", "{} signs it off", "send it to {} for approval"], add: []}
    cover: {type: text, pool: person, description: Colleague covering the work, called: [cover, stand-in], ask: ["Who's covering?", "Who takes your work?"], say: ["{} is covering", "I'm handing over to {}", "{} will hold the fort"], add: ["with {} covering"]}
    reachable: {type: boolean, description: May be contacted while away, called: [contactable], ask: ["Can we contact you while you're off?", "Will you be reachable?"], implied: {"yes": ["I'll have my phone on", "call if it's urgent", "I'll check messages"], "no": ["I'll be off grid", "please don't ring me", "my phone's staying in a drawer"]}}
  dialogues:
    - |
      U: PTO all next week mon to fri || leave_type=ANNUAL; first_day=2027-03-15; last_day=2027-03-19
      A: Who's covering?
      U: Jen Alvarez, and Rob Tate approves || cover=Jen Alvarez; approver=Rob Tate
      U: submit it ||  || book
    - |
      U: My nan passed away last night. I need tomorrow and Friday. || leave_type=BEREAVEMENT; first_day=2027-03-11; last_day=2027-03-12
      A: I'm so sorry. Can we contact you while you're off?
      U: I'd rather not be. || reachable=no
      A: Of course. Staff number?
      U: E30417 || employee_id=E30417
    - |
      U: how many holiday days have i got left ||  || ask
      A: None until April, I'm afraid.
      U: ugh fine ill go without pay. just the 22nd || leave_type=UNPAID; first_day=2027-03-22; last_day=2027-03-22
      A: Is Helen Cho still your manager?
      U: no she left its amir saleh now || approver=amir saleh || refuse
    - |
      U: jury duty from april 5 || leave_type=JURY; first_day=2027-04-05
      U: ends the friday of that week || last_day=2027-04-09
      U: Pat Doyle covering || cover=Pat Doyle
      U: scratch that, Pat's away too, don't know who yet || cover=
    - |
      U: I need to extend the leave I've booked. ID is KT2290. || employee_id=KT2290 || change
      A: It currently ends on 24 March.
      U: One more day please. || last_day=2027-03-25
      A: Ending the 25th. Shall I resubmit?
      U: Yes. They can ring me if anything's on fire. || reachable=yes || agree, book
- name: expense_claim
  description: Claim back a work expense.
  openers: ["I need to claim something back", "got a receipt to submit", "want to file an expense"]
  slots:
    category: {type: enum, description: Expense category, called: [category], ask: ["What kind of expense?", "Which category?"], say: ["it comes under {}", "file it as {}", "it was for {}"], add: ["for {}"], values: {meals: [food, subsistence], travel: [transport], lodging: [accommodation], office_supplies: [stationery, supplies]}, implied: {meals: ["I took a client to lunch"], travel: ["it was a cab from the station"], lodging: ["I had to stay the night"], office_supplies: ["I bought pens and folders"]}}
    gross: {type: number, range: [5, 900], money: true, description: Total paid including tax, called: [total, amount], ask: ["What was the total?", "How much did you pay?"], say: ["it came to {}", "I paid {} altogether", "the total was {}"], add: ["for {}"]}
    tax: {type: number, range: [1, 120], money: true, description: Tax part of the total, called: [VAT, tax], ask: ["How much of that was tax?", "VAT amount?"], say: ["the VAT was {}", "{} of that is tax", "sales tax shows as {}"], add: []}
    spent_on: {type: date, looks: back, description: Date of purchase, called: [date], ask: ["When was this?", "Date on the receipt?"], say: ["I paid it {}", "the receipt is dated {}", "this was {}"], add: ["from {}"]}
    merchant: {type: text, pool: company, description: Business that was paid, called: [merchant, vendor], ask: ["Who did you pay?", "Which vendor?"], say: ["I paid {}", "the receipt's from {}", "it was at {}"], add: ["at {}"]}
    cost_centre: {type: text, code: ["CC-###", "AA###"], description: Budget code, called: [cost centre, budget code], ask: ["Cost centre?", "Which budget code?"], say: ["charge it to {}", "our cost center is {}", "code it {}"], add: ["against {}"]}
    has_receipt: {type: boolean, description: Receipt is available, called: [receipt], ask: ["Do you have the receipt?", "Got a receipt?"], implied: {"yes": ["I kept the receipt", "I've a photo of the bill", "receipt's attached"], "no": ["I lost the receipt", "they never gave me a slip", "no paperwork sadly"]}}
    billable: {type: boolean, description: Rechargeable to a client, called: [billable], ask: ["Is it billable to a client?", "Can we recharge it?"], implied: {"yes": ["the client's picking it up", "it's billable", "pass it on to the customer"], "no": ["it's internal", "we absorb this one", "not rechargeable"]}}
  dialogues:
    - |
      U: taxi yesterday 23.40, lost the receipt || category=travel; spent_on=2027-03-09; gross=23.4; has_receipt=no
      A: Under 25 is fine without. Cost centre?
      U: CC-310 || cost_centre=CC-310
      U: send it off ||  || book
    - |
      A: What was the total?
      U: £144, of which 24 is VAT. One night at the Station Hotel. || gross=144; tax=24; category=lodging; merchant=Station Hotel
      A: When was this?
      U: Last Thursday. || spent_on=2027-03-04
      A: Billable?
      U: No, it was our own away day. || billable=no
    - |
      U: whats the limit for dinners is it still 40 ||  || ask
      A: It's 45 now.
      U: phew mine was forty two ten || gross=42.1; category=meals
      A: Got a receipt?
      U: right here and the client's paying in the end || has_receipt=yes; billable=yes
    - |
      U: stationery, Paper Barn, $18, march 1 || category=office_supplies; merchant=Paper Barn; gross=18; spent_on=2027-03-01
      U: oops $81 || gross=81
      U: tax 6.15 || tax=6.15
    - |
      U: I coded Monday's purchase wrong, can you amend the claim? || spent_on=2027-03-08 || change
      A: It's on MK200. Should it be MK210 or SL140?
      U: The first of those two. || cost_centre=MK210
      A: Done.
      U: You're more use than our whole finance team ||  || off_topic
- name: job_application
  description: Apply for a job with a hotel group.
  openers: ["I'd like to apply for a job", "saw your ad, are you still hiring", "I'm interested in working for you"]
  slots:
    applicantName: {type: text, pool: person, description: Applicant's full name, called: [name], ask: ["Your full name?", "Who am I speaking to?"], say: ["my name's {}", "I'm {}", "this is {}"], add: []}
    refereeName: {type: text, pool: person, description: Person giving a reference, called: [referee, reference], ask: ["Who can give a reference?", "Name of a referee?"], say: ["{} will vouch for me", "my reference is {}", "ask my old boss {}"], add: []}
    role: {type: text, description: Job applied for, called: [role, position], ask: ["Which role?", "What are you applying for?"], say: ["I'm going for {}", "I want the {} job", "I'm applying as {}"], add: ["as {}"], values: [night porter, sous chef, receptionist, housekeeper, bartender, assistant events manager, valet, maintenance technician]}
    yearsExp: {type: integer, range: [1, 25], description: Years of relevant experience, called: [experience], ask: ["How many years' experience?", "How long have you done this work?"], say: ["I've done it {} years", "I have {} years' experience", "{} years in the trade"], add: []}
    languages: {type: text, multiple: true, description: Languages spoken, called: [languages], ask: ["Which languages do you speak?", "Any languages?"], say: ["I speak {}", "I'm fluent in {}", "I can serve guests in {}"], add: [], values: [English, Polish, Spanish, Mandarin, Arabic, Brazilian Portuguese, Urdu, British Sign Language]}
    contract: {type: enum, description: Contract wanted, called: [contract, hours], ask: ["What sort of contract?", "Full time, part time or seasonal?"], say: ["I'm looking for {}", "{} suits me", "I'd want {} work"], add: ["on a {} basis"], values: {full_time: [full time], part_time: [part time], seasonal: [temporary]}, implied: {full_time: ["I want the whole forty hours"], part_time: ["just a couple of days a week"], seasonal: ["only for the summer"]}}
    availableFrom: {type: date, looks: ahead, description: Earliest start, called: [start date], ask: ["When could you start?", "Available from?"], say: ["I can start {}", "I'm free from {}", "I could join {}"], add: ["starting {}"]}
    rightToWork: {type: boolean, description: Already allowed to work here, called: [right to work], ask: ["Do you have the right to work here?", "Are you authorized to work?"], implied: {"yes": ["I'm a citizen", "my work permit's valid", "I have settled status"], "no": ["I'd need sponsoring", "I've no work visa yet", "I'm not authorized yet"]}}
  dialogues:
    - |
      U: Hello, I am Marta Nowak, I apply for receptionist. I speak Polish, English and German. || applicantName=Marta Nowak; role=receptionist; languages=Polish+English+German
      A: How many years' experience?
      U: Three in Krakow and two here. || yearsExp=5
      U: Please remove German, it is only very little. || languages=Polish+English
    - |
      U: what does the valet job pay ||  || ask
      A: 17 an hour. Bartender is 19.
      U: ill go for the better paid one, just for summer || role=Bartender; contract=seasonal
      A: When could you start?
      U: finals end may 14 so the day after || availableFrom=2027-05-15
    - |
      U: sous chef full time 12 yrs exp || role=sous chef; contract=full_time; yearsExp=12
      U: ref is Luc Girard || refereeName=Luc Girard
      U: would need visa sponsorship || rightToWork=no
    - |
      A: Your full name?
      U: dennis obi || applicantName=dennis obi
      A: What sort of contract?
      U: ill take anything || contract=dontcare
      A: Do you have the right to work here?
      U: born and raised. can start in two weeks || rightToWork=yes; availableFrom=2027-03-24
    - |
      A: The housekeeper post is filled, but we need a night porter. Interested?
      U: I could do that, yes, if it's part time. || role=night porter; contract=part_time || agree
      A: It is. Referee?
      U: Sheila Grant. Or no, she's retired, better put Tom Avery. || refereeName=Tom Avery
      A: Submit the application?
      U: Hold off until I've warned him. ||  || refuse
- name: shift_swap
  description: Swap a rostered shift with a colleague.
  openers: ["I need to swap a shift", "can I trade shifts with someone", "got a rota clash"]
  slots:
    give_date: {type: date, looks: ahead, description: Shift being given up, called: [day I can't do, original shift], ask: ["Which day are you giving up?", "Which shift can't you work?"], say: ["I'm giving up {}", "take me off {}", "I need rid of my shift {}"], add: ["away from {}"]}
    take_date: {type: date, looks: ahead, description: Shift worked instead, called: [replacement day], ask: ["Which day will you work instead?", "What are you picking up?"], say: ["I'll work {} instead", "put me on {}", "in exchange I'll do {}"], add: ["onto {}"]}
    take_shift: {type: enum, description: Pattern of the new shift, called: [shift], ask: ["Which shift will you take?", "Early, late or night?"], say: ["I'll take the {}", "put me on the {}", "I'd do the {}"], add: [], values: {early: [morning shift, opener], late: [afternoon shift, swing shift], night: [graveyard, overnight]}, implied: {early: ["I'll come in at dawn"], night: ["I'll work through till morning"]}}
    swap_with: {type: text, pool: first_name, description: Colleague swapping, called: [colleague], ask: ["Who are you swapping with?", "Who's taking it?"], say: ["{} will take mine", "I'm trading with {}", "the swap is with {}"], add: ["with {}"]}
    supervisor: {type: text, pool: first_name, description: Supervisor to notify, called: [supervisor, team lead], ask: ["Who's your supervisor?", "Which lead should I tell?"], say: ["{} is my supervisor", "my team lead's {}", "it needs {} to approve"], add: []}
    stations: {type: enum, multiple: true, description: Stations the worker is trained on, called: [stations], ask: ["Which stations can you work?", "What are you trained on?"], say: ["I'm trained on {}", "I can do {}", "I'm signed off for {}"], add: [], values: {picking: [order picking], packing: [the pack bench], forklift: [the reach truck], goods_in: [goods in, receiving]}, implied: {goods_in: ["I know how to check in deliveries"], packing: ["I can box orders up"]}}
    colleague_agreed: {type: boolean, description: The colleague has agreed, called: [their agreement], ask: ["Have they agreed?", "Are they okay with it?"], implied: {"yes": ["they've already said yes", "we shook on it", "it's all agreed between us"], "no": ["I haven't asked them yet", "still waiting to hear back", "they don't know yet"]}}
  dialogues:
    - |
      U: kev's doing my saturday and im doing his monday, we've agreed it || swap_with=kev; give_date=2027-03-13; take_date=2027-03-15; colleague_agreed=yes
      A: Early, late or night?
      U: graveyard worse luck || take_shift=night
      A: Supervisor?
      U: donna || supervisor=donna
    - |
      U: I can't work Friday, my daughter has a recital at 6. || give_date=2027-03-12
      A: Luis has Sunday early and Bea has Tuesday late.
      U: I'll take Bea's. || swap_with=Bea; take_date=2027-03-16; take_shift=late
      A: Has she agreed?
      U: I've not spoken to her. || colleague_agreed=no
    - |
      U: off the 18th on the 20th || give_date=2027-03-18; take_date=2027-03-20
      U: any shift || take_shift=dontcare
      U: can do picking packing forklift || stations=picking+packing+forklift
      U: forklift ticket's lapsed actually || stations=picking+packing
    - |
      A: What are you trained on?
      U: receiving. who's in tomorrow morning? || stations=goods_in || ask
      A: Tariq. Swap with him?
      U: he still owes me one, anyone else ||  || refuse, another
      A: Mo.
      U: mo's good || swap_with=Mo || agree
    - |
      U: Call off my swap with Anna please || swap_with=Anna || cancel
      A: The one where you gave up the 17th?
      U: That's it || give_date=2027-03-17 || agree
      A: Cancelled.
      U: And let Greg know, he's my lead || supervisor=Greg
- name: safety_incident
  description: Report an accident or near miss at work.
  openers: ["I need to report an incident", "something for the accident book", "there's been a safety issue"]
  slots:
    occurred_date: {type: date, looks: back, description: Day it happened, called: [date], ask: ["Which day did it happen?", "When was this?"], say: ["it happened {}", "this was {}", "the incident was {}"], add: ["from {}"]}
    occurred_time: {type: time, hours: [6, 22], description: Time it happened, called: [time], ask: ["At what time?", "Roughly what time?"], say: ["it was about {}", "the clock said {}", "it happened at {}"], add: ["at {}"]}
    location: {type: text, description: Where on site, called: [location, place], ask: ["Where did it happen?", "Whereabouts?"], say: ["it was in the {}", "it happened by the {}", "we were in the {}"], add: ["in the {}"], values: [loading bay, canteen, north stairwell, paint shop, car park, cold store, boiler room, corridor outside dispatch]}
    kind: {type: enum, description: Type of incident, called: [type], ask: ["What sort of incident?", "What happened?"], say: ["it was a {}", "log it as a {}", "I'd call it a {}"], add: ["about a {}"], values: {slip_trip: [slip, fall], cut: [laceration, gash], burn: [scald], near_miss: [near miss, close call]}, implied: {slip_trip: ["he went flying on the wet floor"], cut: ["the blade caught her finger"], burn: ["she grabbed a hot pipe"], near_miss: ["it missed him by inches"]}}
    person_affected: {type: text, pool: person, description: Who was hurt or at risk, called: [injured person], ask: ["Who was affected?", "Who did it happen to?"], say: ["it happened to {}", "{} was the one hurt", "the casualty is {}"], add: ["involving {}"]}
    witnesses: {type: text, multiple: true, pool: first_name, description: People who saw it, called: [witnesses], ask: ["Any witnesses?", "Who saw it?"], say: ["{} saw it", "it was witnessed by {}", "{} can tell you what happened"], add: []}
    first_aid: {type: boolean, description: First aid was given, called: [first aid], ask: ["Was first aid given?", "Did anyone treat them?"], implied: {"yes": ["we bandaged it up", "the first aider saw to it", "we put an ice pack on"], "no": ["no treatment was needed", "he refused first aid", "nobody treated it"]}}
  dialogues:
    - |
      U: Gary Poole went over on some oil in the loading bay about half an hour ago || person_affected=Gary Poole; kind=slip_trip; location=loading bay; occurred_date=2027-03-10; occurred_time=09:30
      A: Was first aid given?
      U: Nina iced his wrist || first_aid=yes
      A: Who saw it?
      U: Her and Stu || witnesses=Nina+Stu
    - |
      A: What happened?
      U: pallet came off rack 4 and missed me by a foot || kind=near_miss
      A: When?
      U: yesterday ten past six || occurred_date=2027-03-09; occurred_time=06:10
      A: 6:10 in the morning?
      U: evening || occurred_time=18:10 || refuse
    - |
      U: scald, canteen, last friday || kind=burn; location=canteen; occurred_date=2027-03-05
      U: witnesses ali and beth || witnesses=ali+beth
      U: beth says she only heard it, but carl saw || witnesses=ali+carl
      U: file it ||  || book
    - |
      U: Do tiny cuts really need reporting? ||  || ask
      A: Yes, all of them. Who was hurt?
      U: Me, Ingrid Holm. Just a nick, it didn't even need a plaster. || person_affected=Ingrid Holm; kind=cut; first_aid=no
      A: Where?
      U: The paint shop, Monday. || location=paint shop; occurred_date=2027-03-08
    - |
      U: I put the wrong place on my report, it was the south stairwell not the north || location=south stairwell || change
      A: Updated. The time is down as 2pm, correct?
      U: Yeah || occurred_time=14:00 || agree
      U: Honestly I'm not sure of the time, leave it empty || occurred_time=
- name: visitor_pass
  description: Register a visitor with office reception.
  openers: ["I've got a visitor coming", "need a guest badge", "can you put someone on the front desk list"]
  slots:
    guest: {type: text, pool: person, description: Visitor's name, called: [visitor, guest], ask: ["Who's visiting?", "Guest's name?"], say: ["{} is coming in", "the badge is for {}", "we're expecting {}"], add: ["for {}"]}
    host: {type: text, pool: person, description: Employee being visited, called: [host], ask: ["Who's hosting?", "Who are they here to see?"], say: ["they're seeing {}", "{} is hosting", "{} will come down for them"], add: ["to see {}"]}
    guest_org: {type: text, pool: company, description: Visitor's employer, called: [company], ask: ["Which company are they from?", "Who do they work for?"], say: ["she's from {}", "he works for {}", "they're with {}"], add: ["from {}"]}
    visit_day: {type: date, looks: ahead, description: Day of the visit, called: [day], ask: ["Which day?", "When are they coming?"], say: ["they're due {}", "the visit is {}", "make the pass for {}"], add: ["for {}"]}
    time_in: {type: time, hours: [8, 15], description: Expected arrival, called: [arrival time], ask: ["Arriving when?", "What time do they get here?"], say: ["they arrive at {}", "expect them at {}", "she gets in at {}"], add: ["arriving {}"]}
    time_out: {type: time, hours: [11, 19], after: time_in, description: Expected departure, called: [leaving time], ask: ["Leaving when?", "When should the pass expire?"], say: ["they leave at {}", "he'll be gone by {}", "let the pass run to {}"], add: ["until {}"]}
    zones: {type: enum, multiple: true, description: Areas the badge opens, called: [access, areas], ask: ["Which areas do they need?", "What access?"], say: ["give them access to {}", "they'll be going into {}", "the badge should open {}"], add: [], values: {offices: [the offices], factory: [the shop floor, the plant], cafeteria: [the canteen], roof: [the rooftop]}, implied: {cafeteria: ["they're staying for lunch"], factory: ["they want to see the production line"]}}
    parking: {type: boolean, description: Parking space needed, called: [parking], ask: ["Do they need parking?", "Reserve a space?"], implied: {"yes": ["they're driving", "save them a bay", "she'll have a car"], "no": ["they're coming by train", "he's being dropped off", "no parking needed"]}}
  dialogues:
    - |
      U: Yuki Mori from Calder Audit is seeing Phil Dunn tomorrow || guest=Yuki Mori; guest_org=Calder Audit; host=Phil Dunn; visit_day=2027-03-11
      A: Arriving when?
      U: 9.30, for three hours || time_in=09:30; time_out=12:30
      A: Parking?
      U: She's on the train || parking=no
    - |
      A: Who's visiting?
      U: its rosa diaz here i'm the host. the visitor is ian webb || host=rosa diaz; guest=ian webb
      A: Which areas?
      U: offices and shop floor || zones=offices+factory
      A: The shop floor needs a 40 minute induction.
      U: no time for that. make it the canteen instead || zones=offices+cafeteria
    - |
      U: pass for monday 10 til 4 || visit_day=2027-03-15; time_in=10:00; time_out=16:00
      U: Skyline Solar, roof access, bringing a van || guest_org=Skyline Solar; zones=roof; parking=yes
      U: name tbc, issue it anyway ||  || book
    - |
      U: My guest has been delayed, need to change the pass ||  || change
      A: Is that Clara Voss?
      U: Yes || guest=Clara Voss || agree
      A: New arrival time?
      U: Flight lands at 12 so say quarter past one || time_in=13:15
    - |
      U: what time does reception open on friday ||  || ask
      A: Eight.
      U: ok my guy will come right then || visit_day=2027-03-12; time_in=08:00
      A: When should the pass expire?
      U: whenever, dont mind || time_out=dontcare
- name: sales_lead
  description: Log a sales lead in the CRM.
  openers: ["log a new lead", "got a prospect to add", "just came off a promising call"]
  slots:
    account: {type: text, pool: company, description: Prospect company, called: [account, prospect], ask: ["Which company?", "Who's the prospect?"], say: ["the prospect is {}", "I've been talking to {}", "we could win {}"], add: ["for {}"]}
    incumbent: {type: text, pool: company, description: Their current supplier, called: [competitor, current supplier], ask: ["Who do they use now?", "Who are we up against?"], say: ["they currently buy from {}", "we're up against {}", "they want to leave {}"], add: []}
    contact_email: {type: email, description: Prospect's email, called: [email], ask: ["Contact's email?", "What's their email?"], say: ["their email is {}", "her card says {}", "write to him at {}"], add: []}
    deal_value: {type: number, range: [1000, 90000], money: true, description: Estimated deal size, called: [value, deal size], ask: ["What's it worth?", "Deal size?"], say: ["it's worth about {}", "they've {} to spend", "forecast it at {}"], add: ["worth {}"]}
    source: {type: enum, description: Where the lead came from, called: [source], ask: ["Where did it come from?", "Lead source?"], say: ["it came from a {}", "source is {}", "I got it through a {}"], add: ["from a {}"], values: {TRADE_SHOW: [trade show, conference], REFERRAL: [recommendation], WEB: [web enquiry], COLD_CALL: [cold call]}, implied: {TRADE_SHOW: ["they stopped by our booth"], REFERRAL: ["an existing customer sent them"], WEB: ["they wrote in through the site"], COLD_CALL: ["I rang them out of the blue"]}}
    products: {type: text, multiple: true, description: Products of interest, called: [products], ask: ["What are they interested in?", "Which products?"], say: ["they want {}", "they asked about {}", "I pitched {}"], add: ["interested in {}"], values: [water coolers, vending machines, floor mats, uniforms, hand dryers, window cleaning, office plants, confidential waste shredding]}
    follow_up: {type: date, looks: ahead, description: Next contact date, called: [follow-up], ask: ["When will you follow up?", "Next touch?"], say: ["I'll chase them {}", "remind me {}", "next call is {}"], add: []}
    decision_maker: {type: boolean, description: Contact can sign, called: [decision maker], ask: ["Is the contact the decision maker?", "Can they sign?"], implied: {"yes": ["she holds the budget", "he owns the place", "they can sign it off themselves"], "no": ["he has to ask his boss", "she's just gathering quotes", "someone higher up decides"]}}
  dialogues:
    - |
      U: Fenwick Dental came by our booth, want water coolers and floor mats, maybe 8k || account=Fenwick Dental; source=TRADE_SHOW; products=water coolers+floor mats; deal_value=8000
      A: Can the contact sign?
      U: She owns the practice || decision_maker=yes
      A: Next touch?
      U: Week from tomorrow || follow_up=2027-03-18
    - |
      A: Who's the prospect?
      U: orion freight they're fed up with apex services || account=orion freight; incumbent=apex services
      A: Email?
      U: j underscore boyd at example dot com || contact_email=j_boyd@example.com
      U: boyd with an e on the end sorry || contact_email=j_boyde@example.com
    - |
      U: cold call, uniforms, twelve and a half grand || source=COLD_CALL; products=uniforms; deal_value=12500
      U: add hand dryers and bump it to 15 || products=uniforms+hand dryers; deal_value=15000
      U: save ||  || book
    - |
      U: Is Maple Foods already in the system? ||  || ask
      A: No. Create it?
      U: Please. One of my regulars sent them our way. || account=Maple Foods; source=REFERRAL || agree
      A: Follow up Friday?
      U: I'm golfing. Monday. || follow_up=2027-03-15 || refuse
    - |
      U: update the Tiller Group lead, turns out my guy needs board approval || account=Tiller Group; decision_maker=no || change
      A: Keep the value at 30,000?
      U: halve it || deal_value=15000 || refuse
      A: Done.
      U: 3 weeks left in the quarter and im sweating ||  || off_topic
- name: overtime_log
  description: Record overtime already worked.
  openers: ["I need to log overtime", "did some extra hours", "want to put in my OT"]
  slots:
    worked_on: {type: date, looks: back, description: Day worked, called: [day], ask: ["Which day was it?", "When did you work it?"], say: ["I stayed on {}", "it was {}", "I did the extra {}"], add: ["for {}"]}
    clockIn: {type: time, hours: [6, 18], description: Overtime start, called: [start time], ask: ["When did it start?", "From what time?"], say: ["I started at {}", "I clocked on at {}", "overtime began at {}"], add: ["from {}"]}
    clockOut: {type: time, hours: [12, 23], after: clockIn, description: Overtime end, called: [finish time], ask: ["When did you finish?", "Until?"], say: ["I knocked off at {}", "I clocked out at {}", "I didn't leave till {}"], add: ["till {}"]}
    break_mins: {type: integer, range: [10, 60], unit: minutes, description: Unpaid break in minutes, called: [break], ask: ["How long a break?", "Minutes of break?"], say: ["I took {} minutes' break", "knock off {} minutes for lunch", "I stopped for {} minutes"], add: []}
    compensation: {type: enum, description: How it is repaid, called: [compensation], ask: ["Pay or time off?", "How do you want it back?"], say: ["I'll take it as {}", "I want {}", "give me {} for it"], add: ["as {}"], values: {pay: [cash, money], toil: [time in lieu, comp time], pension: [a pension top-up]}, implied: {pay: ["stick it in my wages"], toil: ["I'd rather have a day off"], pension: ["put it toward my retirement"]}}
    tasks: {type: text, multiple: true, description: Work done, called: [tasks], ask: ["What were you working on?", "What was it for?"], say: ["I was doing {}", "it was for {}", "the time went on {}"], add: ["spent on {}"], values: [stocktake, payroll, deep cleaning, month end, audit prep, shelf resets, training the new starters, filing]}
    preapproved: {type: boolean, description: Approved in advance, called: [approval], ask: ["Was it approved beforehand?", "Did your manager okay it first?"], implied: {"yes": ["my manager asked me to", "it was signed off in advance", "I got the okay first"], "no": ["there was nobody to ask", "I didn't clear it first", "it wasn't approved"]}}
  dialogues:
    - |
      U: saturday 8 till 2 doing stocktake || worked_on=2027-03-06; clockIn=08:00; clockOut=14:00; tasks=stocktake
      A: Any break?
      U: half an hour || break_mins=30
      A: Pay or time off?
      U: ive got a car to fix so the first || compensation=pay
    - |
      U: I stayed two hours past my 5pm finish last night, at my manager's request. || worked_on=2027-03-09; clockIn=17:00; clockOut=19:00; preapproved=yes
      A: What was it for?
      U: Payroll and audit prep. || tasks=Payroll+audit prep
      A: Submit it?
      U: Go ahead. ||  || agree, book
    - |
      U: is sunday double time ||  || ask
      A: Yes.
      U: sweet log this past sunday then no break || worked_on=2027-03-07; break_mins=0
      A: Times?
      U: noon to quarter to five || clockIn=12:00; clockOut=16:45
    - |
      U: march 2nd, filing, comp time || worked_on=2027-03-02; tasks=filing; compensation=toil
      U: didn't clear it with anyone first || preapproved=no
      U: no it was the day before that || worked_on=2027-03-01
    - |
      A: I have you finishing at 8pm with a 20 minute break.
      U: Break's right, but it was nearer 9:30 || break_mins=20; clockOut=21:30 || refuse
      A: How do you want it back?
      U: Whichever's less paperwork for you || compensation=dontcare
      U: It was deep cleaning if you need that || tasks=deep cleaning
- name: interview_scheduling
  description: Set up an interview for a candidate.
  openers: ["I want to schedule an interview", "let's get a candidate in", "need to set up a hiring chat"]
  slots:
    candidate: {type: text, pool: person, description: Person being interviewed, called: [candidate], ask: ["Who's the candidate?", "Who are we seeing?"], say: ["the candidate is {}", "we're interviewing {}", "invite {}"], add: ["for {}"]}
    panel: {type: text, multiple: true, pool: first_name, description: Interviewers, called: [panel, interviewers], ask: ["Who's on the panel?", "Who's interviewing?"], say: ["{} will interview", "put {} on the panel", "the questions come from {}"], add: ["led by {}"]}
    req_id: {type: text, code: ["REQ-####", "JR#####"], description: Vacancy reference, called: [requisition, vacancy number], ask: ["Which requisition?", "Vacancy number?"], say: ["it's for {}", "the req is {}", "vacancy {}"], add: ["under {}"]}
    format: {type: enum, description: How it is held, called: [format], ask: ["Which format?", "Phone, video or in person?"], say: ["make it {}", "we'll do it {}", "hold it {}"], add: ["{}"], values: {phone: [by phone], video: [on Zoom, over video], onsite: [in person, face to face]}, implied: {onsite: ["have them come to us"], video: ["cameras on, send a link"], phone: ["I'll just ring them"]}}
    date: {type: date, looks: ahead, description: Interview day, called: [day], ask: ["Which day?", "When?"], say: ["let's see them {}", "schedule it {}", "we're all free {}"], add: ["on {}"]}
    start: {type: time, hours: [8, 17], description: Start time, called: [time], ask: ["What time?", "Starting when?"], say: ["start at {}", "kick off at {}", "tell them {}"], add: ["at {}"]}
    length_min: {type: integer, range: [20, 120], unit: minutes, description: Length in minutes, called: [length], ask: ["How long?", "How many minutes?"], say: ["allow {} minutes", "it'll run {} minutes", "block out {} mins"], add: ["for {} minutes"]}
  dialogues:
    - |
      U: Get Noor Rahman in to see Kate and Femi on Tuesday, face to face || candidate=Noor Rahman; panel=Kate+Femi; date=2027-03-16; format=onsite
      A: Femi is away that day.
      U: Use Josh in his place || panel=Kate+Josh
      A: 10 or 3?
      U: Afternoon, hour and a half || start=15:00; length_min=90
    - |
      U: phone screen REQ-2218 30 min || format=phone; req_id=REQ-2218; length_min=30
      U: tomorrow any time || date=2027-03-11; start=dontcare
      U: candidate eli stern, send the invite || candidate=eli stern || book
    - |
      A: Would Friday at 9 work?
      U: too early for someone in california, what else ||  || refuse, another
      A: Friday at 4:30?
      U: yes and send a zoom link || date=2027-03-12; start=16:30; format=video || agree
      A: How long?
      U: three quarters of an hour || length_min=45
    - |
      U: Owen Price took another offer, cancel his interview || candidate=Owen Price || cancel
      A: Under JR10482?
      U: Correct. How many are left in the running? || req_id=JR10482 || agree, ask
      A: Four.
      U: Could be worse.
    - |
      A: Who's on the panel?
      U: just Mei || panel=Mei
      A: Policy requires two.
      U: fine add Dan. 11 to 12 on the 23rd || panel=Mei+Dan; start=11:00; length_min=60; date=2027-03-23
      U: hold the date actually i need to check with her || date=
- name: sick_call
  description: Tell the absence line you cannot come to work.
  openers: ["I won't be in", "ringing to report an absence", "I have to call out"]
  slots:
    staff_name: {type: text, pool: person, description: Absent employee, called: [name], ask: ["Who's calling?", "Your name?"], say: ["it's {} here", "this is {}", "mark {} as absent"], add: []}
    dept: {type: text, description: Department, called: [department, team], ask: ["Which department?", "What team are you in?"], say: ["I work in {}", "I'm with {}", "let {} know"], add: ["from {}"], values: [accounts, dispatch, customer care, night replenishment, legal, catering, goods inward, research and development]}
    reason: {type: enum, description: Absence reason, called: [reason], ask: ["What's the reason?", "What's wrong?"], say: ["it's {}", "I'm off with {}", "put it down to {}"], add: ["because of {}"], values: {cold_flu: [flu, a cold], stomach: [a stomach bug, food poisoning], injury: [an injury], dependant: [a sick child, caring duties]}, implied: {cold_flu: ["I'm all sniffles and shivers"], stomach: ["I can't keep anything down"], injury: ["I've twisted my ankle"], dependant: ["my little one has chickenpox"]}}
    began: {type: date, looks: back, description: When the problem began, called: [start of it], ask: ["When did it start?", "Since when?"], say: ["it came on {}", "it's been going since {}", "it started {}"], add: []}
    expected_back: {type: date, looks: ahead, description: Expected day back at work, called: [day back], ask: ["When do you expect to be back?", "Back when?"], say: ["I should be back {}", "expect me {}", "I'll be in again {}"], add: []}
    seen_doctor: {type: boolean, description: A doctor has been consulted, called: [doctor], ask: ["Have you seen a doctor?", "Been to the GP?"], implied: {"yes": ["I've got a doctor's note", "I went to urgent care", "the GP's had a look"], "no": ["I couldn't get an appointment", "haven't seen a doctor", "it's not worth bothering the GP"]}}
    callback: {type: phone, description: Number for the manager to call, called: [number], ask: ["Where can your manager reach you?", "Best number?"], say: ["I'm on {}", "she can ring {}", "call me at {}"], add: []}
  dialogues:
    - |
      U: hi its lorna beck from accounts been throwing up since last night || staff_name=lorna beck; dept=accounts; reason=stomach; began=2027-03-09
      A: You'll need 48 hours clear. Back Monday?
      U: yeah should be || expected_back=2027-03-15 || agree
      A: Best number?
      U: 07700 900 three double four || callback=07700900344
    - |
      A: What's wrong?
      U: I'm fine, it's my son, he's got a fever of 102. || reason=dependant
      A: Seen a doctor?
      U: Not yet, we're going at 3. || seen_doctor=no
      A: Back when?
      U: Day after tomorrow, I hope. || expected_back=2027-03-12
    - |
      U: Ray Tucker, dispatch || staff_name=Ray Tucker; dept=dispatch
      U: broke my wrist Sunday, have a doctors note || reason=injury; began=2027-03-07; seen_doctor=yes
      U: back in 2 weeks || expected_back=2027-03-24
    - |
      U: I said I'd be back tomorrow but this flu's not shifting || reason=cold_flu || change
      A: What day shall I put?
      U: Friday. Oh who am I kidding, Tuesday || expected_back=2027-03-16
      U: Do I need a note for that long? ||  || ask
    - |
      A: Is that Simon Lee in legal?
      U: Simon Lee yes but I moved to customer care || staff_name=Simon Lee; dept=customer care
      A: Since when have you been unwell?
      U: three days ago || began=2027-03-07
      A: Best number?
      U: 646-555-0191 || callback=6465550191
- name: workwear_issue
  description: Request protective clothing from the company stores.
  openers: ["I need some PPE", "can stores issue me workwear", "need kitting out"]
  slots:
    items: {type: text, multiple: true, description: Workwear requested, called: [items, gear], ask: ["What do you need?", "Which items?"], say: ["issue me {}", "I'm short of {}", "I could do with {}"], add: ["namely {}"], values: [goggles, steel toe boots, hi-vis jacket, ear defenders, hard hat, overalls, knee pads, cut resistant gloves]}
    clothing_size: {type: enum, description: Garment size, called: [clothing size], ask: ["What size clothing?", "Which size do you wear?"], say: ["I wear a {}", "in clothes I'm {}", "get the {}"], add: ["in {}"], values: {S: [small], M: [medium], L: [large], XL: [extra large]}, implied: {S: ["the tiniest you stock"], XL: ["the biggest on the shelf"]}}
    shoe_size: {type: integer, range: [3, 14], description: Boot size, called: [shoe size], ask: ["Shoe size?", "What size feet?"], say: ["my feet are a {}", "I take a {} in boots", "shoe size {}"], add: []}
    locker_no: {type: integer, range: [1, 300], description: Locker to leave it in, called: [locker], ask: ["Locker number?", "Which locker?"], say: ["my locker's {}", "leave it in number {}", "drop it at locker {}"], add: ["to locker {}"]}
    site: {type: text, pool: city, description: Depot where the worker is based, called: [site, depot], ask: ["Which site?", "Where are you based?"], say: ["I'm based in {}", "I work at the {} depot", "send it to {}"], add: ["at {}"]}
    new_starter: {type: boolean, description: First issue for a new employee, called: [new starter], ask: ["Are you a new starter?", "Is this your first issue?"], implied: {"yes": ["I've only just joined", "it's my first week", "I've never been issued any"], "no": ["my old set's worn out", "I've been here years", "it's a replacement"]}}
    needed_by: {type: date, looks: ahead, description: When it is needed, called: [deadline], ask: ["When do you need it?", "By when?"], say: ["I need it by {}", "have it there {}", "I can't work without it from {}"], add: ["by {}"]}
  dialogues:
    - |
      U: just joined at Derby, need overalls and steel toe boots for monday || new_starter=yes; site=Derby; items=overalls+steel toe boots; needed_by=2027-03-15
      A: Sizes?
      U: large and a 10 || clothing_size=L; shoe_size=10
      A: Locker?
      U: havent been given one yet
    - |
      U: My goggles are scratched to bits after 3 years, I need another pair. || items=goggles; new_starter=no
      A: Your hard hat is also due. Add one?
      U: Yes, may as well. Locker 112. || items=goggles+hard hat; locker_no=112 || agree
      U: Put it through. ||  || book
    - |
      U: knee pads ear defenders hi-vis jacket medium || items=knee pads+ear defenders+hi-vis jacket; clothing_size=M
      U: found my knee pads || items=ear defenders+hi-vis jacket
      U: toledo depot, no deadline || site=toledo; needed_by=dontcare
    - |
      A: Shoe size?
      U: do they run small ||  || ask
      A: A little.
      U: im normally 8 so go one up || shoe_size=9
      A: Size 9, to locker 9?
      U: no locker nineteen || locker_no=19 || refuse
    - |
      U: I've transferred from Leeds to Hull, can you redirect my order? || site=Hull || change
      A: Yes. It can arrive Friday or next Wednesday.
      U: The sooner the better. || needed_by=2027-03-12
      A: Still a large?
      U: Next size up please. || clothing_size=XL || refuse
