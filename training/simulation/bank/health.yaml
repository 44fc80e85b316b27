# Model-written and model-labelled.
- name: gp_appointment
  description: Book an appointment at a family doctor's surgery.
  openers: ["I need to see a doctor", "any chance of a GP appointment", "hi can i get booked in at the surgery"]
  slots:
    patient_name: {type: text, pool: person, description: Full name of the patient, called: [patient, patient's name], ask: ["Who's the appointment for?", "Patient's name, please?"], say: ["the patient is {}", "it's {} who needs seeing", "{} is the one who's poorly"], add: ["for {}"]}
    clinician: {type: text, pool: person, description: Doctor the patient would like to see, called: [doctor, GP], ask: ["Any particular doctor?", "Who would you like to see?"], say: ["my usual doctor is {}", "I'd rather be seen by {}", "see if {} has a gap"], add: ["with {}"]}
    dob: {type: date, looks: birth, description: Patient's date of birth, called: [date of birth, DOB], ask: ["Date of birth?", "When was the patient born?"], say: ["I was born on {}", "date of birth is {}", "my birthday's {}"], add: []}
    appt_date: {type: date, looks: ahead, description: Day of the appointment, called: [day, appointment date], ask: ["Which day suits?", "When can you come in?"], say: ["I can come in {}", "I'm off work {}", "try {} for the appointment"], add: ["on {}"]}
    appt_time: {type: time, hours: [8, 18], description: Start time, called: [time, slot], ask: ["What time?", "What time of day works?"], say: ["I could do {}", "give me the {} slot", "I'm free at {}"], add: ["at {}"]}
    mode: {type: enum, description: How the consultation is held, called: [type of appointment], ask: ["In person, phone or video?", "How would you like to be seen?"], say: ["I'd like it {}", "can we do it {}", "{} suits me best"], add: ["{} if possible"], values: {in_person: [face to face, at the surgery], telephone: [by phone, over the phone], video: [by video, on camera]}, implied: {in_person: ["I'll come down to you"], telephone: ["the doctor can just ring me"], video: ["I can use my webcam"]}}
    symptoms: {type: text, multiple: true, description: What the patient is complaining of, called: [symptoms, complaints], ask: ["What's the trouble?", "What symptoms are there?"], say: ["I've been suffering with {}", "the symptoms are {}", "I woke up with {}"], add: ["about {}"], values: [cough, sore throat, earache, lower back pain, dizzy spells, rash, heartburn, swollen ankle, trouble sleeping]}
  dialogues:
    - |
      A: Good morning, Elm Road Surgery.
      U: morning, ive had a cough and earache for about 9 days and want someone to look at it in person || symptoms=cough+earache; mode=in_person || book
      A: Name and date of birth?
      U: Colin Frith, 4 June 1968 || patient_name=Colin Frith; dob=1968-06-04
      A: There's tomorrow at 9:20 or Friday at 3.
      U: the friday one || appt_date=2027-03-12; appt_time=15:00
    - |
      U: appointment for Ada Nwosu with Helen Marsh please || patient_name=Ada Nwosu; clinician=Helen Marsh || book
      A: She's away until the 22nd.
      U: oh. whoever's in then || clinician=dontcare
      A: Would a phone call today at 4 do?
      U: Yes that'd be great || mode=telephone; appt_date=2027-03-10; appt_time=16:00 || agree
    - |
      U: need to move my appointment to monday ||  appt_date=2027-03-15 || change
      U: half eight no sorry half nine || appt_time=09:30
      U: its about the dizzy spells || symptoms=dizzy spells
      U: and heartburn too while im there || symptoms=dizzy spells+heartburn
    - |
      A: How can I help?
      U: Are you open Saturdays? ||  || ask
      A: Weekdays only. I could do Tuesday.
      U: Tuesday's no good, what else have you got ||  || refuse, another
      A: Thursday the 18th, by video?
      U: The day's fine but I want it face to face || appt_date=2027-03-18; mode=in_person
    - |
      A: Who is the patient?
      U: my son Theo Banks, he's got a rash || patient_name=Theo Banks; symptoms=rash
      A: His date of birth?
      U: second of may twenty nineteen || dob=2019-05-02
      A: Theo Banks, born 2 May 2009?
      U: no 2019, he's only seven ||  || refuse
- name: dental_visit
  description: Schedule treatment at a dental practice.
  openers: ["I'd like to see the dentist", "need to get my teeth looked at", "Can I make a dental appointment?"]
  slots:
    fullName: {type: text, pool: person, description: Name on the dental record, called: [name], ask: ["What name is it?", "Can I take your name?"], say: ["I'm {}", "my record's under {}", "the name's {}"], add: ["for {}"]}
    treatments: {type: enum, multiple: true, description: Work to be done at the visit, called: [treatment, work], ask: ["What do you need done?", "What are you coming in for?"], say: ["I need {}", "put me down for {}", "I'm due {}"], add: ["for {}"], values: {check_up: [an exam, a checkup], hygiene: [a cleaning, a scale and polish], filling: [a filling], extraction: [a tooth out], whitening: [bleaching]}, implied: {hygiene: ["there's a lot of tartar to scrape off"], filling: ["I've a cavity that needs sorting"], extraction: ["this molar has to go"], whitening: ["I want them a few shades brighter"]}}
    visitDate: {type: date, looks: ahead, description: Requested day, called: [appointment day], ask: ["What day works?", "When would you like to come?"], say: ["I'd like to come {}", "fit me in {}", "{} would be good for the appointment"], add: ["on {}"]}
    lastSeen: {type: date, looks: back, description: When the patient last saw a dentist, called: [last visit], ask: ["When were you last seen?", "When was your last visit?"], say: ["I was last in on {}", "my previous visit was {}", "haven't been since {}"], add: []}
    visitTime: {type: time, hours: [8, 17], description: Requested time, called: [time], ask: ["What time?", "Which time is best?"], say: ["I can make {}", "let's say {}", "I'd get there for {}"], add: ["at {}"]}
    nervous: {type: boolean, description: Patient is anxious about treatment, called: [nervous patient note], ask: ["Are you a nervous patient?", "Does the dentist make you anxious?"], implied: {"yes": ["I'm terrified of the drill", "dentists scare me", "I get really panicky in the chair"], "no": ["I'm not nervous", "dentists don't bother me", "I'm relaxed about it all"]}}
    inPain: {type: boolean, description: Patient currently has pain, called: [pain], ask: ["Are you in pain?", "Does it hurt at the moment?"], implied: {"yes": ["it's throbbing", "I'm in agony", "the ache kept me up all night"], "no": ["nothing hurts", "no pain at all", "it isn't sore"]}}
  dialogues:
    - |
      U: my tooth is killing me i think it needs to come out can you do today || inPain=yes; treatments=extraction; visitDate=2027-03-10 || book
      A: We can see you at 2:40.
      U: ill take it || visitTime=14:40 || agree
      A: Name?
      U: marta kowal and go gently im petrified of needles || fullName=marta kowal; nervous=yes
    - |
      A: Bright Dental, how can I help?
      U: A checkup and a cleaning, please. || treatments=check_up+hygiene || book
      A: When were you last in?
      U: January 14th of last year, I'm ashamed to say || lastSeen=2026-01-14
      A: Any pain?
      U: None. How much is whitening? || inPain=no || ask
      A: $290.
      U: Go on, add it || treatments=check_up+hygiene+whitening
    - |
      U: Dev Patel, filling, Friday || fullName=Dev Patel; treatments=filling; visitDate=2027-03-12
      A: Time?
      U: any || visitTime=dontcare
      A: Nervous?
      U: nah || nervous=no
    - |
      U: I have to cancel, sorry ||  || cancel
      A: What name is it?
      U: Joan Whitlock, it was tomorrow at 11 || fullName=Joan Whitlock; visitDate=2027-03-11; visitTime=11:00
      A: Shall I rebook you for the 25th?
      U: Not just now, I'll ring back ||  || refuse
    - |
      A: What are you coming in for?
      U: exam and scale and polish on the 19th || treatments=check_up+hygiene; visitDate=2027-03-19
      A: The hygienist is off that day.
      U: just the exam then || treatments=check_up
      A: 8:30, 12:15 or 4?
      U: middle one || visitTime=12:15
- name: repeat_prescription
  description: Order repeat medicines from a pharmacy.
  openers: ["I need a refill", "ordering my repeat prescription", "I'm running low on my tablets"]
  slots:
    patient: {type: text, pool: person, description: Person the medicines are prescribed to, called: [patient, name on the prescription], ask: ["Whose prescription is it?", "Name on the label?"], say: ["it's prescribed to {}", "the label says {}", "the tablets are for {}"], add: ["for {}"]}
    collector: {type: text, pool: person, description: Person who will pick the order up, called: [person collecting], ask: ["Who will collect?", "Who's picking it up?"], say: ["{} will collect it", "I'm sending {} in for it", "hand it over to {}"], add: ["with {} collecting"]}
    meds: {type: text, multiple: true, description: Medicines to be dispensed, called: [medicines, items], ask: ["Which medicines?", "What do you need refilled?"], say: ["I'm nearly out of {}", "please refill {}", "I need more {}"], add: ["for {}"], values: [metformin, ramipril, blue inhaler, levothyroxine, omeprazole, eye drops, vitamin D capsules, sertraline, steroid cream]}
    rx_no: {type: text, code: ["RX######", "#######"], description: Prescription number, called: [prescription number, Rx number], ask: ["What's the Rx number?", "Do you have the prescription number?"], say: ["the Rx number is {}", "it says {} on the bottle", "prescription number {}"], add: []}
    ready_by: {type: date, looks: ahead, description: Day the order is needed, called: [pickup day], ask: ["When do you need it?", "Which day should it be ready?"], say: ["I need it by {}", "have it ready {}", "we'll pick up {}"], add: ["by {}"]}
    mobile: {type: phone, description: Number for the ready message, called: [mobile, cell], ask: ["What number should we text?", "Mobile number?"], say: ["text me on {}", "my cell is {}", "send the message to {}"], add: []}
    generic_ok: {type: boolean, description: A generic may be substituted, called: [generics], ask: ["Is a generic all right?", "May we substitute a generic?"], implied: {"yes": ["generic is fine", "I don't need the brand", "the cheaper equivalent will do"], "no": ["brand name only", "don't substitute anything", "generics don't agree with me"]}}
  dialogues:
    - |
      A: Pharmacy.
      U: Repeat for Edith Cole please, ramipril and omeprazole. Her neighbour Sam Okoro will fetch it || patient=Edith Cole; meds=ramipril+omeprazole; collector=Sam Okoro || book
      A: When for?
      U: day after tomorrow || ready_by=2027-03-12
      A: Anything else?
      U: Actually she has 2 boxes of omeprazole left so leave that. She does need eye drops || meds=ramipril+eye drops
    - |
      U: refill RX448201 || rx_no=RX448201 || book
      A: Number to text?
      U: two oh two five five five
      U: oh one four seven || mobile=2025550147
      A: Generic OK?
      U: sure || generic_ok=yes
    - |
      A: Whose prescription is it?
      U: Mine, Luis Ferrer || patient=Luis Ferrer
      A: And who'll collect?
      U: me as well || collector=Luis Ferrer
      A: Last time you had metformin. The same again?
      U: yep, and it has to be the branded one || meds=metformin; generic_ok=no || agree
    - |
      U: do you shut at 6 on saturday ||  || ask
      U: ok i need my blue inhaler for saturday || meds=blue inhaler; ready_by=2027-03-13
      U: Kim Doyle is picking up || collector=Kim Doyle
      U: scratch that, not sure who's coming yet || collector=
    - |
      A: What do you need refilled?
      U: sertraline, number's 5520913 || meds=sertraline; rx_no=5520913
      A: That's 5520930?
      U: no, one three at the end ||  || refuse
      A: Got it. Ready Monday, all right?
      U: fine. text 07700 900318 when its done || ready_by=2027-03-15; mobile=07700900318 || agree
- name: eye_test
  description: Book a sight test with an optician.
  openers: ["I think I need my eyes tested", "book an eye exam", "got a reminder card from the optician"]
  slots:
    customer: {type: text, pool: person, description: Who is being tested, called: [name], ask: ["Who is the test for?", "Your name?"], say: ["my name is {}", "the test is for {}", "book it under {}"], add: ["for {}"]}
    branch: {type: text, pool: city, description: Town of the branch, called: [branch, store], ask: ["Which branch?", "Which store is nearest?"], say: ["I use the {} branch", "{} is closest", "I'll come to your {} store"], add: ["in {}"]}
    test_type: {type: enum, description: Kind of examination, called: [kind of test], ask: ["Which kind of test?", "What sort of exam do you need?"], say: ["I want the {} test", "it's the {} exam I need", "make it a {} appointment"], add: ["the {} one"], values: {STANDARD: [routine, regular], CONTACT_LENS: [contacts, lens fitting], CHILD: [kids, junior]}, implied: {STANDARD: ["just the usual two-yearly thing"], CONTACT_LENS: ["I want to try dailies instead of glasses"], CHILD: ["it's for my six year old"]}}
    day: {type: date, looks: ahead, description: Date of the test, called: [day, date], ask: ["Which day?", "When shall I book it?"], say: ["I'm in town {}", "{} works", "let's go for {}"], add: ["on {}"]}
    earliest: {type: time, hours: [9, 14], description: Earliest time the customer can attend, called: [earliest time], ask: ["What's the earliest you can do?", "From what time are you free?"], say: ["I can't get there before {}", "I'm free from {}", "nothing earlier than {}"], add: ["after {}"]}
    latest: {type: time, hours: [12, 18], after: earliest, description: Latest acceptable start, called: [latest time], ask: ["And the latest?", "How late could you start?"], say: ["no later than {}", "it has to start by {}", "{} is my cut-off"], add: ["before {}"]}
    retinal_scan: {type: boolean, description: Add an OCT scan, called: [scan, OCT], ask: ["Add the retinal scan?", "Would you like the OCT scan too?"], implied: {"yes": ["include the scan", "I'd like the back of my eye imaged", "with the OCT"], "no": ["no scan", "I'll pass on the OCT", "I don't want the extra imaging"]}}
  dialogues:
    - |
      U: Routine eye test in Leeds on Saturday, any time between 10 and 1 || test_type=STANDARD; branch=Leeds; day=2027-03-13; earliest=10:00; latest=13:00 || book
      A: Add a retinal scan for 25 pounds?
      U: does it take long ||  || ask
      A: Five minutes.
      U: ok why not || retinal_scan=yes || agree
    - |
      A: Who is the test for?
      U: Poppy Lane, she's 8 and keeps squinting at the board || customer=Poppy Lane; test_type=CHILD
      A: Which day?
      U: well it can't be before half three because of school || earliest=15:30
      A: Tomorrow or Monday?
      U: not tomorrow so the other || day=2027-03-15
    - |
      U: contact lens fitting || test_type=CONTACT_LENS
      U: denver store || branch=denver
      U: sorry boulder, i moved. no scan || branch=boulder; retinal_scan=no
    - |
      U: Could I shift my eye exam? It's under Ravi Menon. || customer=Ravi Menon || change
      A: Of course. The 23rd?
      U: The day after would be better || day=2027-03-24 || refuse
      A: How late could you start?
      U: 4 at the outside || latest=16:00
    - |
      A: Which branch?
      U: dont mind, i drive || branch=dontcare
      A: When?
      U: friday from 11 || day=2027-03-12; earliest=11:00
      A: Friday from 11, standard test. Book it?
      U: yes do || test_type=STANDARD || agree, book
- name: counselling_intake
  description: First enquiry to a talking therapy practice.
  openers: ["I'd like to talk to someone", "looking for a therapist", "I've been thinking about starting counselling"]
  slots:
    preferred_name: {type: text, pool: first_name, description: What the client likes to be called, called: [name], ask: ["What should we call you?", "May I have your first name?"], say: ["call me {}", "I go by {}", "I'm {}"], add: []}
    concerns: {type: text, multiple: true, description: Topics the client wants help with, called: [topics, concerns], ask: ["What would you like help with?", "What brings you to us?"], say: ["I'm struggling with {}", "I want to work on {}", "it's mostly {}"], add: ["for {}"], values: [anxiety, grief, low mood, work stress, panic attacks, anger, self esteem, fear of flying, burnout]}
    format: {type: enum, description: Who attends the sessions, called: [format], ask: ["Individual, couples or group?", "What kind of sessions?"], say: ["I'm after {} sessions", "{} therapy please", "I'd prefer {} work"], add: ["{} sessions"], values: {individual: [one to one, solo], couples: [relationship, marriage], group: [support group]}, implied: {individual: ["it would be just me and the therapist"], couples: ["my wife and I would come together"], group: ["I'd like to be with others going through it"]}}
    session_count: {type: integer, range: [2, 20], description: Number of sessions wanted, called: [number of sessions], ask: ["How many sessions?", "How big a block shall we plan?"], say: ["I'd start with {} sessions", "my plan covers {} sessions", "a block of {}"], add: ["for {} sessions"]}
    session_length: {type: integer, range: [30, 90], unit: minutes, description: Minutes per session, called: [session length], ask: ["How long should each be?", "How many minutes a session?"], say: ["{} minutes each is enough", "I'd like them {} minutes long", "I can spare {} minutes a time"], add: []}
    max_fee: {type: number, range: [30, 180], money: true, description: Most the client can pay per session, called: [budget, fee], ask: ["What can you afford per session?", "What's your budget?"], say: ["I can manage {} a session", "no more than {} a time", "my limit is {}"], add: ["under {}"]}
    email: {type: email, description: Where the intake pack goes, called: [email], ask: ["Your email?", "Where shall we send the pack?"], say: ["email me at {}", "send it to {}", "my address is {}"], add: []}
  dialogues:
    - |
      A: Hello. What brings you to us?
      U: My dad died 3 months ago and I'm not coping with the grief. Some anxiety as well || concerns=grief+anxiety
      A: I'm so sorry. Would you like one to one or a group?
      U: I couldn't face a group || format=individual
      A: People often start with six sessions.
      U: That sounds right. I'm Nina by the way || session_count=6; preferred_name=Nina || agree
    - |
      U: my husband and i want to come together, 80 a session tops || format=couples; max_fee=80
      A: Fifty or ninety minutes?
      U: the longer || session_length=90
      A: Email?
      U: jo dot reyes at example dot com || email=jo.reyes@example.com
    - |
      U: therapy for burnout || concerns=burnout
      U: work pays for 8, no wait 10 sessions || session_count=10
      U: an hour each || session_length=60
      U: price doesnt matter as its not my money || max_fee=dontcare
    - |
      U: Do you treat phobias? ||  || ask
      A: We do.
      U: Good. Fear of flying and panic attacks || concerns=Fear of flying+panic attacks
      A: Shall I set up an assessment?
      U: Not yet, just send details to WB77@example.org || email=wb77@example.org || refuse
    - |
      A: What should we call you?
      U: Robert. well, Bobby || preferred_name=Bobby
      A: And what would you like help with?
      U: anger and work stress || concerns=anger+work stress
      A: We've an anger group at 35 a week.
      U: no groups, solo. and dont write down anger || format=individual; concerns=work stress || refuse
- name: travel_vaccines
  description: Arrange vaccinations before a trip abroad.
  openers: ["I need jabs for a trip", "do you do travel shots", "Travel clinic appointment please"]
  slots:
    destination: {type: text, pool: country, description: Country being visited, called: [destination, country], ask: ["Where are you going?", "Which country?"], say: ["we're off to {}", "I'm travelling to {}", "the trip is to {}"], add: ["for {}"]}
    departs: {type: date, looks: ahead, description: Day the trip starts, called: [departure date], ask: ["When do you leave?", "Departure date?"], say: ["we fly out {}", "I leave on {}", "the trip starts {}"], add: ["leaving {}"]}
    back_on: {type: date, looks: ahead, after: departs, description: Day the trip ends, called: [return date], ask: ["When are you back?", "When does the trip end?"], say: ["we're home on {}", "I fly back {}", "the trip ends {}"], add: ["back {}"]}
    clinic_day: {type: date, looks: ahead, description: Day of the clinic visit, called: [clinic day, appointment], ask: ["When can you come to the clinic?", "Which day for the jabs?"], say: ["I can pop in {}", "do the injections {}", "I'd see the nurse on {}"], add: []}
    vaccines: {type: enum, multiple: true, description: Vaccines requested, called: [vaccines, jabs, shots], ask: ["Which vaccines?", "Know which jabs you need?"], say: ["I need {}", "I was told to get {}", "put down {}"], add: ["for {}"], values: {hep_a: [hepatitis A], typhoid: [the typhoid shot], yellow_fever: [yellow fever], rabies: [the rabies course], tetanus: [a tetanus booster]}, implied: {rabies: ["I want covering for dog bites"], yellow_fever: ["I need the one with the yellow certificate"], tetanus: ["I'm due the lockjaw one"]}}
    pax: {type: integer, range: [1, 7], description: People to be vaccinated, called: [number of people], ask: ["How many people?", "How many need vaccinating?"], say: ["{} of us need them", "it's for {} people", "there are {} travellers"], add: ["for {} people"]}
    egg_allergy: {type: boolean, description: Anyone is allergic to egg, called: [egg allergy], ask: ["Is anyone allergic to egg?", "Any egg allergy?"], implied: {"yes": ["I'm allergic to eggs", "egg brings me out in hives", "my son can't have egg"], "no": ["no allergies", "we all eat eggs fine", "nobody reacts to egg"]}}
  dialogues:
    - |
      U: We're going to Kenya on 3 May for ten nights, 2 adults and 2 kids, all need jabs || destination=Kenya; departs=2027-05-03; back_on=2027-05-13; pax=4
      A: I'd suggest hep A, typhoid and yellow fever.
      U: All of those then || vaccines=hep_a+typhoid+yellow_fever || agree
      A: Any egg allergy?
      U: The youngest, yes || egg_allergy=yes
    - |
      A: Where are you going?
      U: peru. went to india in 2024 so had typhoid already || destination=peru
      A: What do you need, then?
      U: rabies and tetanus, can i come friday || vaccines=rabies+tetanus; clinic_day=2027-03-12 || book
      A: Rabies is three doses at 70 each.
      U: ouch drop that one || vaccines=tetanus
    - |
      U: typhoid shot just me || vaccines=typhoid; pax=1
      U: flying april 9 back april 20 || departs=2027-04-09; back_on=2027-04-20
      U: oh my girlfriend wants it too || pax=2
    - |
      A: When can you come to the clinic?
      U: Monday, and we leave on the 30th || clinic_day=2027-03-15; departs=2027-03-30
      A: Destination?
      U: Vietnam || destination=Vietnam
      A: Vietnam, leaving the 13th, clinic Monday?
      U: No, the thirtieth ||  || refuse
    - |
      U: how early should you get yellow fever done ||  || ask
      A: Ten days before you go, at least.
      U: right book me that for tomorrow, its for Ghana || vaccines=yellow_fever; clinic_day=2027-03-11; destination=Ghana || book
      A: Allergic to egg?
      U: had two for breakfast lol || egg_allergy=no
- name: physio_self_referral
  description: Refer yourself to a physiotherapy clinic.
  openers: ["I'd like to see a physio", "need some physical therapy", "I've hurt myself and want it looked at"]
  slots:
    bodyAreas: {type: text, multiple: true, description: Parts of the body affected, called: [sore areas, body parts], ask: ["Where does it hurt?", "Which part of the body?"], say: ["the trouble is in my {}", "I've hurt my {}", "it's my {}"], add: ["for my {}"], values: [left knee, neck, lower back, right shoulder, hip, wrist, achilles tendon, hamstring, elbow]}
    injuredOn: {type: date, looks: back, description: When the problem began, called: [injury date], ask: ["When did it happen?", "When did it start?"], say: ["I did it on {}", "it started {}", "it's hurt since {}"], add: ["since {}"]}
    painAtRest: {type: integer, range: [0, 10], description: Pain score when still, called: [resting pain], ask: ["Out of ten, how bad at rest?", "Pain score sitting still?"], say: ["at rest it's a {}", "lying down it's about {}", "{} when I keep still"], add: []}
    painMoving: {type: integer, range: [1, 10], description: Pain score during movement, called: [pain on movement], ask: ["And when you move?", "Pain score when active?"], say: ["moving it's a {}", "it hits {} on the stairs", "about {} when I walk"], add: []}
    funding: {type: enum, description: Who pays for treatment, called: [payment, funding], ask: ["How is it being paid for?", "Who's funding this?"], say: ["it'll be {}", "payment is {}", "put it down as {}"], add: [], values: {self_pay: [out of pocket, self funded], insurer: [on insurance, through my health plan], employer: [through work, company paid]}, implied: {self_pay: ["I'll cover it myself"], insurer: ["I have a policy that covers it"], employer: ["my boss is footing the bill"]}}
    hadScan: {type: boolean, description: Imaging has already been done, called: [scan, x-ray], ask: ["Have you had a scan?", "Has it been x-rayed?"], implied: {"yes": ["I had an MRI", "the hospital x-rayed it", "I've got the scan results"], "no": ["nobody's scanned it", "no x-ray so far", "I haven't had any imaging"]}}
    callback: {type: phone, description: Number for the triage call, called: [phone number], ask: ["Best number for you?", "Where can the physio ring you?"], say: ["ring me on {}", "my number's {}", "I'm on {}"], add: []}
  dialogues:
    - |
      U: twisted my left knee at five a side last sunday || bodyAreas=left knee; injuredOn=2027-03-07
      A: How bad, out of ten?
      U: 2 sat down, 7 walking || painAtRest=2; painMoving=7
      A: Had a scan?
      U: not yet || hadScan=no
    - |
      A: Where does it hurt?
      U: Neck and right shoulder. The ER took x-rays, nothing broken. || bodyAreas=Neck+right shoulder; hadScan=yes
      A: Who's funding this?
      U: It happened on shift so the company is || funding=employer
      A: Best number?
      U: 312-555-0188 || callback=3125550188
    - |
      U: physio for hip || bodyAreas=hip || book
      A: Resting pain?
      U: five || painAtRest=5
      A: Moving?
      U: same || painMoving=5
      A: Anything else?
      U: thinking about it its more lower back than hip || bodyAreas=lower back
    - |
      U: Is it still 55 a session? ||  || ask
      A: Yes, unless you're insured.
      U: I'm not, I'll pay myself || funding=self_pay
      A: When did it start?
      U: Yesterday. No, Monday || injuredOn=2027-03-08
    - |
      U: wrist pain since feb 20th going through my insurance || bodyAreas=wrist; injuredOn=2027-02-20; funding=insurer
      U: call oh seven seven double oh nine double oh four five one || callback=07700900451
      U: hang on take the insurance off i need to check the excess || funding=
- name: blood_draw
  description: Book a blood test at a lab collection centre.
  openers: ["I need some bloodwork done", "the doctor's sent me for bloods", "book a blood test"]
  slots:
    panels: {type: enum, multiple: true, description: Tests ordered, called: [tests, panels], ask: ["Which tests?", "What's on the form?"], say: ["the form lists {}", "I need {} checked", "they want {}"], add: ["for {}"], values: {CBC: [full blood count, blood count], LIPIDS: [cholesterol], THYROID: [TSH], HBA1C: [A1c, blood sugar], IRON: [ferritin]}, implied: {HBA1C: ["they're checking for diabetes"], LIPIDS: ["it's to see if the statins are working"]}}
    order_ref: {type: text, code: ["LAB-#####", "AA####"], description: Requisition number from the doctor, called: [requisition number, order number], ask: ["What's the requisition number?", "Order number on the form?"], say: ["the requisition is {}", "lab order {}", "the doctor's form is numbered {}"], add: []}
    member_id: {type: text, code: ["A########", "###-###-###"], description: Insurance member number, called: [member ID, insurance number], ask: ["Insurance member ID?", "What's on your insurance card?"], say: ["my member ID is {}", "my insurance card says {}", "bill it to policy {}"], add: []}
    draw_date: {type: date, looks: ahead, description: Day of the draw, called: [day], ask: ["Which day?", "When do you want to come?"], say: ["I'll come {}", "{} is best", "get me in {}"], add: ["on {}"]}
    draw_time: {type: time, hours: [7, 15], description: Time of the draw, called: [time], ask: ["What time?", "How early can you come?"], say: ["I'll be there at {}", "{} would suit", "aim for {}"], add: ["at {}"]}
    fasting: {type: boolean, description: Patient must fast beforehand, called: [fasting], ask: ["Is it a fasting test?", "Were you told to fast?"], implied: {"yes": ["I'm not allowed breakfast", "it's a fasting one", "nothing but water from midnight they said"], "no": ["I can eat as normal", "it's non fasting", "no need to fast apparently"]}}
    results_email: {type: email, description: Address for the results notice, called: [email], ask: ["Where should results go?", "Email for results?"], say: ["results to {}", "my email is {}", "notify me at {}"], add: []}
  dialogues:
    - |
      U: Need cholesterol and A1c done tomorrow, early because I can't eat first || panels=LIPIDS+HBA1C; draw_date=2027-03-11; fasting=yes || book
      A: 7:15 or 8:45?
      U: earliest || draw_time=07:15
      A: Requisition number?
      U: LAB-20417, and my insurance is W40018823 || order_ref=LAB-20417; member_id=W40018823
    - |
      A: Which tests?
      U: thyroid iron and blood count || panels=THYROID+IRON+CBC
      A: Email for results?
      U: t underscore hale at
      U: example dot net || results_email=t_hale@example.net
    - |
      U: order KD5512 needs rescheduling || order_ref=KD5512 || change
      U: a week from today || draw_date=2027-03-17
      U: 1 oclock || draw_time=13:00
    - |
      A: Insurance member ID?
      U: can't find the card, but it's for ferritin || panels=IRON
      A: I can do Friday at 9.
      U: anything later ||  || another
      A: Friday at 2:30.
      U: Perfect. Found it, 410-228-907 || draw_date=2027-03-12; draw_time=14:30; member_id=410-228-907 || agree
    - |
      U: do you have to fast for TSH ||  || ask
      A: No. Shall I book a non-fasting thyroid test?
      U: please || panels=THYROID; fasting=no || agree, book
      A: Which day?
      U: whenever, im retired || draw_date=dontcare
- name: glasses_order
  description: Order spectacles made up to a prescription.
  openers: ["I want to order new glasses", "need a new pair of specs", "can you make up some glasses for me"]
  slots:
    frame_code: {type: text, code: ["AA-####", "A###"], description: Catalogue code of the frame, called: [frame, frame code], ask: ["Which frame?", "What's the code on the arm?"], say: ["I like frame {}", "the frame's {}", "I tried on the {}"], add: ["in frame {}"]}
    lens: {type: enum, description: Lens design, called: [lens type, lenses], ask: ["What type of lens?", "Single vision, bifocal or varifocal?"], say: ["I wear {} lenses", "make them {}", "they need to be {}"], add: ["with {} lenses"], values: {single_vision: [single vision, single focus], bifocal: [two-part], varifocal: [progressive, multifocal]}, implied: {single_vision: ["they're only for reading"], bifocal: ["the sort with a line across"], varifocal: ["near and far with no line"]}}
    coatings: {type: enum, multiple: true, description: Lens treatments, called: [coatings, extras], ask: ["Any coatings?", "Which lens extras?"], say: ["I'd like {} on them", "coat them with {}", "include {}"], add: ["with {}"], values: {anti_glare: [anti reflective], scratch_resistant: [hard coat, anti scratch], blue_light: [blue filter], photochromic: [transitions]}, implied: {photochromic: ["I want them to darken in the sun"], anti_glare: ["reflections drive me mad"]}}
    pairs: {type: integer, range: [1, 4], description: Pairs ordered, called: [number of pairs], ask: ["How many pairs?", "How many shall we make?"], say: ["I'll have {} pairs", "make up {}", "{} pairs should do"], add: ["{} pairs"]}
    budget: {type: number, range: [60, 600], money: true, description: Most to be spent in total, called: [budget], ask: ["What's your budget?", "How much do you want to spend?"], say: ["I can spend up to {}", "keep the total under {}", "my budget's {}"], add: ["for under {}"]}
    voucher_value: {type: number, range: [20, 150], money: true, description: Value of an optical voucher, called: [voucher], ask: ["How much is your voucher for?", "What's the voucher worth?"], say: ["I've a voucher for {}", "work gave me {} towards them", "my coupon is worth {}"], add: ["with a {} voucher"]}
    post_to_home: {type: boolean, description: Send the glasses by post, called: [postage, home delivery], ask: ["Shall we post them?", "Want them mailed to you?"], implied: {"yes": ["mail them to me", "send them to the house", "I can't get in so post them"], "no": ["I'll collect them", "keep them at the shop", "don't post them"]}}
  dialogues:
    - |
      U: two pairs of progressives in frame RB-5154 || pairs=2; lens=varifocal; frame_code=RB-5154 || book
      A: Coatings?
      U: anti scratch and transitions || coatings=scratch_resistant+photochromic
      A: That comes to 540.
      U: yikes I can only go to 350. make it one pair || budget=350; pairs=1
    - |
      A: What type of lens?
      U: They're just for driving, distance only || lens=single_vision
      A: I'd recommend anti-glare.
      U: Yes okay. I've got a voucher for £42.40 || coatings=anti_glare; voucher_value=42.40 || agree
      A: Shall we post them?
      U: No, I'm only round the corner || post_to_home=no
    - |
      U: need to alter my order, frame M210 instead of M201 || frame_code=M210 || change
      U: with blue filter and hard coat || coatings=blue_light+scratch_resistant
      U: swap the blue thing for anti reflective || coatings=anti_glare+scratch_resistant
    - |
      A: What's your budget?
      U: 200 all in, and i have a 50 dollar coupon || budget=200; voucher_value=50
      A: Which frame?
      U: honestly any, i sat on the last ones || frame_code=dontcare
      A: They take a week.
      U: ship them to me then || post_to_home=yes
    - |
      U: Are bifocals cheaper than varifocals? ||  || ask
      A: By about 60.
      U: The cheaper kind, then. One for home and one for the car || lens=bifocal; pairs=2
      A: Two pairs of bifocals. Place the order?
      U: Let me ask my wife first ||  || refuse
- name: patient_transfer
  description: Register with a new clinic and have the records moved over.
  openers: ["I'd like to register as a patient", "just moved and need a new doctor", "are you taking new patients"]
  slots:
    legal_name: {type: text, pool: person, description: New patient's legal name, called: [my name, full name], ask: ["Your full name?", "Who are we registering?"], say: ["my full name is {}", "register me as {}", "I'm called {}"], add: ["as {}"]}
    next_of_kin: {type: text, pool: person, description: Emergency contact, called: [next of kin, emergency contact], ask: ["Who's your next of kin?", "Emergency contact?"], say: ["my next of kin is {}", "in an emergency call {}", "{} is my closest relative"], add: []}
    born: {type: date, looks: birth, description: Birth date, called: [date of birth], ask: ["Date of birth?", "When were you born?"], say: ["born {}", "my DOB is {}", "my birth date's {}"], add: []}
    new_address: {type: text, pool: address, description: Current home, called: [new address, current address], ask: ["Where do you live now?", "Current address?"], say: ["I now live at {}", "we've moved into {}", "the new place is {}"], add: ["at {}"]}
    old_address: {type: text, pool: address, description: Address the last clinic holds, called: [old address, previous address], ask: ["Previous address?", "Where did you live before?"], say: ["I used to live at {}", "we moved out of {}", "my old doctor has me at {}"], add: []}
    conditions: {type: text, multiple: true, description: Long-term conditions, called: [conditions], ask: ["Any ongoing conditions?", "Are you being treated for anything?"], say: ["I have {}", "I'm treated for {}", "I've been diagnosed with {}"], add: [], values: [asthma, type 2 diabetes, high blood pressure, eczema, epilepsy, migraines, rheumatoid arthritis, gout]}
    share_record: {type: boolean, description: Consent to share the record with hospitals, called: [record sharing], ask: ["May we share your record with hospitals?", "Do you consent to record sharing?"], implied: {"yes": ["hospitals can see my notes", "happy for it to be shared", "opt me in to sharing"], "no": ["keep my notes private", "I opt out of sharing", "my record stays with you only"]}}
  dialogues:
    - |
      U: I've moved from 8 Quarry Lane to 41 Beech Avenue and need to register || old_address=8 Quarry Lane; new_address=41 Beech Avenue || book
      A: Name and date of birth?
      U: Fiona Strachan, 17th of October 1985 || legal_name=Fiona Strachan; born=1985-10-17
      A: Next of kin?
      U: My brother, Euan Strachan || next_of_kin=Euan Strachan
    - |
      A: Any ongoing conditions?
      U: asthma and gout. my mom has diabetes but i dont || conditions=asthma+gout
      A: May we share your record with hospitals?
      U: who else sees it ||  || ask
      A: Only clinicians treating you.
      U: fine by me || share_record=yes
    - |
      U: new patient omar haddad || legal_name=omar haddad
      U: 220 pine street || new_address=220 pine street
      U: oops thats the old one. im at 9 lakeview drive now || old_address=220 pine street; new_address=9 lakeview drive
    - |
      A: When were you born?
      U: March 3, 1952. Just had my 75th! || born=1952-03-03
      A: Many happy returns. Emergency contact?
      U: Grace Lim || next_of_kin=Grace Lim
      A: Thank you.
      U: Actually take her off until I've asked her || next_of_kin=
    - |
      U: Registering, Tess Moran, I have epilepsy || legal_name=Tess Moran; conditions=epilepsy
      A: Anything else?
      U: migraines || conditions=epilepsy+migraines
      A: Tess Moran, epilepsy and migraines, record shared. Right?
      U: all but the last bit, I don't want it shared || share_record=no || refuse
- name: hearing_clinic
  description: Book an audiology or ear care visit.
  openers: ["I'd like an appointment at the ear clinic", "calling about my ears", "can I see the audiologist"]
  slots:
    svc: {type: enum, description: Service wanted, called: [service], ask: ["What do you need?", "Which service is it?"], say: ["I'm after {}", "book me {}", "it's for {}"], add: ["for {}"], values: {hearing_test: [a hearing check, an audiogram], wax_removal: [microsuction, syringing], aid_fitting: [a hearing aid fitting], aid_service: [a hearing aid service]}, implied: {hearing_test: ["I want to know how deaf I've got"], wax_removal: ["I need the gunk cleared out"], aid_fitting: ["my new aids have come in"], aid_service: ["my aid keeps whistling"]}}
    ear: {type: enum, description: Side affected, called: [ear, side], ask: ["Which ear?", "Left, right or both?"], say: ["it's {}", "the problem's in {}", "I need {} looked at"], add: ["for {}"], values: {left: [the left ear, my left side], right: [the right ear, my right side], both: [both ears, the pair of them]}, implied: {both: ["one's as bad as the other"]}}
    age: {type: integer, range: [18, 95], description: Patient's age in years, called: [age], ask: ["How old is the patient?", "Your age?"], say: ["I'm {} years old", "I've just turned {}", "age {}"], add: []}
    when: {type: date, looks: ahead, description: Visit date, called: [date], ask: ["What day?", "When would suit?"], say: ["I can get a lift {}", "{} please", "I'd like to be seen {}"], add: ["on {}"]}
    home_tel: {type: phone, description: Landline, called: [landline, home number], ask: ["Home number?", "What's your landline?"], say: ["the landline is {}", "at home I'm on {}", "the house phone's {}"], add: []}
    sms_tel: {type: phone, description: Mobile for text reminders, called: [mobile, text number], ask: ["Mobile for reminders?", "Which number can we text?"], say: ["text {}", "my mobile is {}", "reminders go to {}"], add: []}
    home_visit: {type: boolean, description: Audiologist travels to the patient, called: [home visit], ask: ["Do you need a home visit?", "Should we come to you?"], implied: {"yes": ["I'm housebound", "you'd have to come to me", "please do it at the house"], "no": ["I'll come to the clinic", "no need to come out", "I can get to you"]}}
  dialogues:
    - |
      U: My mother's 88 and needs her ears syringed, both of them. She can't leave the house || age=88; svc=wax_removal; ear=both; home_visit=yes || book
      A: We're in your area on the 16th and the 23rd.
      U: The first || when=2027-03-16
      A: Home number?
      U: 01632 960442, but text me on 07700 900127 || home_tel=01632960442; sms_tel=07700900127
    - |
      A: What do you need?
      U: wife says i have the tv on at 40 so i suppose a hearing check || svc=hearing_test
      A: Which ear is worse?
      U: left. no, my right || ear=right
      A: Your age?
      U: sixty three || age=63
    - |
      U: hearing aid keeps cutting out || svc=aid_service
      U: ill bring it in friday || when=2027-03-12; home_visit=no
      U: dont call i cant hear it, text 415 555 0162 || sms_tel=4155550162
    - |
      U: Please cancel Monday's fitting || svc=aid_fitting; when=2027-03-15 || cancel
      A: What number is it under?
      U: The landline, 020 7946 0733 || home_tel=02079460733
      A: Done.
      U: Thanks. Filthy weather isn't it ||  || off_topic
    - |
      A: Which service is it?
      U: microsuction left ear || svc=wax_removal; ear=left
      A: Tomorrow?
      U: dont i need a week of drops first? ||  || ask
      A: Ideally. The 18th instead?
      U: yeah || when=2027-03-18 || agree
