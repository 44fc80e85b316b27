# Model-written and model-labelled.
- name: school_absence
  description: Tell a school office that a pupil will be away.
  openers: ["I need to report an absence", "my child won't be in", "is this where I let the school know about time off"]
  slots:
    pupil: {type: text, pool: person, description: Name of the absent child, called: [child's name, pupil], ask: ["Which child is it?", "Pupil's name?"], say: ["my daughter is {}", "it's about my son {}", "{} won't be in"], add: ["for {}"]}
    parent: {type: text, pool: person, description: Adult reporting the absence, called: [my name, parent], ask: ["And your name?", "Who's reporting it?"], say: ["I'm the mum, {}", "this is {}", "my name is {}"], add: []}
    year_group: {type: integer, range: [1, 13], description: School year or grade, called: [year, grade], ask: ["Which year are they in?", "What grade?"], say: ["she's in year {}", "he's in grade {}", "year group is {}"], add: ["in year {}"]}
    reason: {type: enum, description: Reason for absence, called: [reason], ask: ["What's the reason?", "Why will they be away?"], say: ["it's due to {}", "the reason is {}", "put it down as {}"], add: ["because of {}"],
      values: {illness: [sickness, being poorly], medical_appt: [a medical appointment, a check-up], bereavement: [a death in the family], religious: [religious observance]}, implied: {illness: ["she was up all night with a fever"], medical_appt: ["we're seeing the orthodontist"], bereavement: ["it's his grandad's funeral"], religious: ["we're celebrating Eid"]}}
    first_day_off: {type: date, looks: ahead, description: First day absent, called: [first day off], ask: ["From which day?", "When's the first day off?"], say: ["she'll be off from {}", "he'll miss school starting {}", "the absence begins {}"], add: ["from {}"]}
    back_on: {type: date, looks: ahead, after: first_day_off, description: Expected day of return, called: [day back], ask: ["When will they be back?", "Expected back on?"], say: ["she'll be back {}", "expect him in on {}", "back in class {}"], add: []}
    send_work: {type: boolean, description: Send classwork home, called: [classwork], ask: ["Shall we send work home?", "Would you like the classwork?"],
      implied: {"yes": ["please send the worksheets", "I don't want her falling behind", "he can do some work at home"], "no": ["no homework please", "she's not up to schoolwork", "he'll catch up when he's back"]}}
  dialogues:
    - |
      U: Morning, Alfie Brooks in year 4 has been throwing up so he's off today || pupil=Alfie Brooks; year_group=4; reason=illness; first_day_off=2027-03-10
      A: We ask for 48 hours clear. Back Monday?
      U: Yes that makes sense || back_on=2027-03-15 || agree
      A: Shall we send work home?
      U: He can barely lift his head || send_work=no
    - |
      A: Pupil's name?
      U: this is Maria Santos || parent=Maria Santos
      A: Thanks, and your child?
      U: Lucia Santos, seventh grade || pupil=Lucia Santos; year_group=7
      A: Why will she be away?
      U: getting braces fitted friday || reason=medical_appt; first_day_off=2027-03-12
    - |
      U: absence for Yusuf Ali, religious || pupil=Yusuf Ali; reason=religious
      U: off tomorrow back the day after || first_day_off=2027-03-11; back_on=2027-03-12
      U: hes year 9 sorry 10, his sister's the one in 9 || year_group=10
    - |
      U: We have a funeral on the 16th. Does that count against her 95%? || reason=bereavement; first_day_off=2027-03-16 || ask
      A: It's authorised. I'm sorry. Back on the 17th?
      U: No, it's a long way, the 18th || back_on=2027-03-18 || refuse
      A: Of course.
      U: Could Mr Hall send her the maths? It's Erin Doyle || send_work=yes; pupil=Erin Doyle
    - |
      U: need to amend the absence i put in for noah kim || pupil=noah kim || change
      A: I have him back on Thursday.
      U: make that next tuesday the 16th || back_on=2027-03-16
      A: Who's reporting it?
      U: his dad, daniel kim. actually leave the day back blank till we've seen the doctor || parent=daniel kim; back_on=
- name: university_open_day
  description: Register for a university open day.
  openers: ["I'd like to come to an open day", "can we look round the uni", "sign me up for a college visit"]
  slots:
    studentName: {type: text, pool: person, description: Prospective student, called: [student's name], ask: ["Who's the prospective student?", "Student's name?"], say: ["the student is {}", "register {}", "{} is the one applying"], add: ["for {}"]}
    subjects: {type: text, multiple: true, description: Subject talks to attend, called: [subjects, talks], ask: ["Which subjects interest you?", "Which talks?"], say: ["I'm thinking of studying {}", "I want the talks on {}", "I'm keen on {}"], add: ["for {}"],
      values: [law, marine biology, history, mechanical engineering, nursing, English literature, economics, film and television]}
    visitDate: {type: date, looks: ahead, description: Day of the visit, called: [date], ask: ["Which date?", "When would you like to come?"], say: ["we'll come on {}", "{} suits us", "book the one on {}"], add: ["on {}"]}
    level: {type: enum, description: Level of study, called: [level], ask: ["What level of study?", "Undergraduate or postgraduate?"], say: ["I'm after {} courses", "it's for {} study", "{} level"], add: ["for {} study"],
      values: {UG: [undergraduate, bachelor's], PGT: [master's, taught postgrad], PGR: [PhD, doctoral]}, implied: {UG: ["it'll be my first degree"], PGT: ["I want a one-year MSc"], PGR: ["I have a thesis proposal ready"]}}
    guests: {type: integer, range: [0, 4], description: People accompanying the student, called: [guests], ask: ["How many guests?", "How many are coming with you?"], say: ["I'm bringing {} guests", "{} people are coming with me", "add {} guests"], add: ["with {} guests"]}
    contactEmail: {type: email, description: Where tickets are sent, called: [email], ask: ["Email for the tickets?", "What's your email?"], say: ["send the tickets to {}", "my email's {}", "write to {}"], add: []}
    hallsTour: {type: boolean, description: Join the accommodation tour, called: [halls tour, dorm tour], ask: ["Want to tour the halls?", "Shall I add the accommodation tour?"],
      implied: {"yes": ["I want to see the dorms", "show us where I'd live", "add the halls tour"], "no": ["I'll be living at home", "skip the accommodation", "no halls tour"]}}
    parking: {type: boolean, description: Reserve a parking space, called: [parking], ask: ["Do you need parking?", "Reserve a space for a car?"],
      implied: {"yes": ["we're driving up", "we need a space", "save us a parking spot"], "no": ["we're getting the train", "no car", "I'm being dropped off"]}}
  dialogues:
    - |
      U: hi im in sixth form looking at law or politics for my first degree, whens the next open day || subjects=law+politics; level=UG || ask
      A: 20 March or 17 April.
      U: april one. mum and dad are coming too || visitDate=2027-04-17; guests=2
      A: Do you need parking?
      U: nah train || parking=no
    - |
      A: Student's name?
      U: My son, Theo Marsh. I'm Helen. || studentName=Theo Marsh
      A: Email for the tickets?
      U: helen underscore marsh at example dot org || contactEmail=helen_marsh@example.org
      A: Shall I add the halls tour and a parking space?
      U: Both please || hallsTour=yes; parking=yes || agree
    - |
      U: masters open day march 24 || level=PGT; visitDate=2027-03-24
      U: economics, data science || subjects=economics+data science
      U: replace economics with finance || subjects=data science+finance
      U: coming alone. book it || guests=0 || book
    - |
      U: I'm booked for Saturday but can't make it, can I move? || || change
      A: There's one on the 27th.
      U: Got a game that day. Any other? || || another
      A: April 10th?
      U: Sure. Name's Jada Collins || visitDate=2027-04-10; studentName=Jada Collins || agree
    - |
      A: Which talks?
      U: Nursing. My aunt did midwifery there in 2009 and loved it || subjects=Nursing
      A: Lovely. Want to tour the halls?
      U: I only live ten minutes away so no point || hallsTour=no
      A: Nursing, no halls tour, two guests?
      U: just the one guest || guests=1 || refuse
- name: admissions_enquiry
  description: Start a graduate application with an admissions office.
  openers: ["I want to apply for grad school", "starting an application", "I'd like to be considered for a place"]
  slots:
    first_choice: {type: text, description: Preferred programme, called: [first choice], ask: ["Which programme is your first choice?", "What do you most want to study?"], say: ["my first choice is {}", "ideally {}", "top of my list is {}"], add: ["in {}"],
      values: [public health, architecture, applied linguistics, social work, astrophysics, urban planning, creative writing, international relations]}
    second_choice: {type: text, description: Fallback programme, called: [second choice, fallback], ask: ["And a second choice?", "What's your fallback?"], say: ["failing that, {}", "my backup is {}", "put {} second"], add: [],
      values: [epidemiology, public health, statistics, education, urban planning, museum studies, journalism, environmental policy]}
    dob: {type: date, looks: birth, description: Applicant's date of birth, called: [date of birth], ask: ["Date of birth?", "When were you born?"], say: ["I was born on {}", "my date of birth is {}", "DOB {}"], add: []}
    citizenship: {type: text, pool: country, description: Country of citizenship, called: [citizenship, passport country], ask: ["Which country are you a citizen of?", "Where's your passport from?"], say: ["I'm a citizen of {}", "my passport is from {}", "{} is my country of nationality"], add: []}
    residence: {type: text, pool: country, description: Country of residence, called: [country of residence], ask: ["Where do you live now?", "Country of residence?"], say: ["I live in {}", "I'm based in {} now", "I've been resident in {} for years"], add: []}
    gpa: {type: number, range: [2, 4], description: Undergraduate grade point average, called: [GPA], ask: ["What's your GPA?", "Undergraduate average?"], say: ["my GPA is {}", "I graduated with a {}", "I averaged {}"], add: ["with a {} GPA"]}
    study_mode: {type: enum, description: Mode of attendance, called: [study mode], ask: ["How would you study?", "Full time, part time or online?"], say: ["I'd study {}", "I want to do it {}", "it has to be {}"], add: ["{}"],
      values: {full_time: [full time], part_time: [part time, half time], distance: [online, remotely]}, implied: {full_time: ["I'm quitting my job to do it"], part_time: ["I can only come in two days a week"], distance: ["I can't attend in person"]}}
    docs_ready: {type: enum, multiple: true, description: Documents the applicant already has, called: [documents], ask: ["Which documents do you have?", "What can you upload now?"], say: ["I have my {}", "I can upload the {}", "I've sorted the {}"], add: [],
      values: {transcript: [grade report, marksheet], cv: [resume], references: [recommendation letters], statement: [personal statement, essay]}, implied: {references: ["two professors have written for me"]}}
  dialogues:
    - |
      U: I'd like to apply for public health, or statistics if that's full || first_choice=public health; second_choice=statistics || book
      A: Which country are you a citizen of?
      U: Nigeria but I live in Canada || citizenship=Nigeria; residence=Canada
      A: How would you study?
      U: I can't relocate so it'd need to be from home || study_mode=distance
    - |
      A: What's your GPA?
      U: is 3.0 the cutoff? || || ask
      A: It's only a guideline.
      U: ok phew its 2.9 || gpa=2.9
      A: Which documents do you have?
      U: resume and transcript, still waiting on references || docs_ready=cv+transcript
      U: oh essay's done too || docs_ready=cv+transcript+statement
    - |
      U: architecture first, urban design second || first_choice=architecture; second_choice=urban design
      U: swap those || first_choice=urban design; second_choice=architecture
      U: born 4 june 2001, part time || dob=2001-06-04; study_mode=part_time
    - |
      A: Where's your passport from?
      U: Brazil || citizenship=Brazil
      A: Country of residence?
      U: Same || residence=Brazil
      A: And I have your birth date as 12 May 1998?
      U: No it's December 5th, the year is right || dob=1998-12-05 || refuse
    - |
      U: journalism, full time || first_choice=journalism; study_mode=full_time
      A: Many people put media law second. Shall I?
      U: go ahead || second_choice=media law || agree
      A: Ready to submit?
      U: not yet. and take that second choice off, I'd never do it || second_choice= || refuse
- name: charity_donation
  description: Make a gift to a charity.
  openers: ["I'd like to donate", "want to give something", "saw your advert and I'd like to help"]
  slots:
    donor: {type: text, pool: person, description: Person giving, called: [my name, donor], ask: ["Your name?", "Who is the gift from?"], say: ["it's from {}", "my name's {}", "the donor is {}"], add: ["from {}"]}
    in_memory_of: {type: text, pool: person, description: Person the gift commemorates, called: [dedication], ask: ["Is it in memory of someone?", "Who is it dedicated to?"], say: ["it's in memory of {}", "dedicate it to {}", "we're remembering {}"], add: ["in memory of {}"]}
    amount: {type: number, range: [5, 500], money: true, description: Size of each gift, called: [amount], ask: ["How much would you like to give?", "What amount?"], say: ["I'll give {}", "I can spare {}", "put me down for {}"], add: ["{}"]}
    frequency: {type: enum, description: How often it is taken, called: [frequency], ask: ["One-off or regular?", "How often?"], say: ["take it {}", "I'll give {}", "charge me {}"], add: ["{}"],
      values: {one_off: [once, one time only], monthly: [every month], annual: [yearly, once a year]}, implied: {one_off: ["I can't commit to anything regular"], annual: ["every Christmas from now on"]}}
    appeals: {type: enum, multiple: true, description: Funds that share the gift, called: [appeals, causes], ask: ["Which appeal?", "Where should it go?"], say: ["put it towards {}", "I want to support {}", "it's for {}"], add: ["for {}"],
      values: {clean_water: [wells, water], emergency: [disaster relief], education: [schools], health: [clinics, medical care]}, implied: {emergency: ["help the earthquake victims"], education: ["get children learning to read"], health: ["spend it on vaccines"]}}
    gift_aid: {type: boolean, description: Reclaim tax on the gift, called: [Gift Aid], ask: ["Can we claim Gift Aid?", "Add Gift Aid?"],
      implied: {"yes": ["claim the tax back", "I'm a UK taxpayer so go ahead", "with Gift Aid"], "no": ["I don't pay tax", "no Gift Aid", "I'm taxed abroad"]}}
    anonymous: {type: boolean, description: Hide the name on the donor wall, called: [anonymity], ask: ["Keep it anonymous?", "Shall we hide your name?"],
      implied: {"yes": ["leave my name off", "I don't want any credit", "keep it anonymous"], "no": ["you can show my name", "happy to be listed", "put me on the wall"]}}
  dialogues:
    - |
      U: I'd like to give £50 in memory of my mother, Jean Ackroyd || amount=50; in_memory_of=Jean Ackroyd || book
      A: That's kind. Your name?
      U: Paul Ackroyd, but please don't display it || donor=Paul Ackroyd; anonymous=yes
      A: Can we claim Gift Aid?
      U: I'm under the tax threshold I'm afraid || gift_aid=no
    - |
      A: Could you give 5, 10 or 20 a month?
      U: middle one || amount=10; frequency=monthly
      A: Which appeal?
      U: wherever its needed || appeals=dontcare
      A: Add Gift Aid?
      U: yeah why not || gift_aid=yes
    - |
      U: 100 one time split between water and schools || amount=100; frequency=one_off; appeals=clean_water+education
      U: double it || amount=200
      U: and include the flood victims || appeals=clean_water+education+emergency
    - |
      U: what does 25 dollars actually buy || || ask
      A: Vaccines for about ten children.
      U: ok that, 25 for the vaccines || amount=25; appeals=health
      A: Would you make it monthly?
      U: no just this once || frequency=one_off || refuse
    - |
      U: I need to stop my direct debit, money's tight || || cancel
      A: Of course. Or we could lower it to 3 a month?
      U: Oh, I could manage that || amount=3; frequency=monthly || agree
      A: Your name?
      U: Sunita Rao || donor=Sunita Rao
- name: food_bank_volunteer
  description: Sign up for volunteer shifts at a food bank.
  openers: ["I'd like to volunteer", "do you need any helpers", "got some spare time to give"]
  slots:
    roles: {type: enum, multiple: true, description: Jobs the volunteer will do, called: [roles, jobs], ask: ["What would you like to do?", "Which roles?"], say: ["I can help with {}", "put me on {}", "I'm happy doing {}"], add: ["for {}"],
      values: {sorting: [stock sorting, shelving], driving: [deliveries], front_desk: [reception, greeting], admin: [paperwork, office work]}, implied: {driving: ["I've a van you could put to use"], front_desk: ["I'd like to welcome people in"], admin: ["I'm good with spreadsheets"]}}
    start_date: {type: date, looks: ahead, description: First shift, called: [start date], ask: ["When can you start?", "Date of your first shift?"], say: ["I can start {}", "first shift on {}", "I'm free from {}"], add: ["from {}"]}
    hrs_week: {type: integer, range: [2, 20], unit: hours, description: Hours offered each week, called: [hours], ask: ["How many hours a week?", "How much time can you give?"], say: ["I can do {} hours a week", "about {} hours", "I've {} hours spare"], add: []}
    mobile: {type: phone, description: Volunteer's own number, called: [my number], ask: ["Your mobile?", "Best number for you?"], say: ["my mobile is {}", "reach me on {}", "text me shifts at {}"], add: []}
    ice_phone: {type: phone, description: Emergency contact's number, called: [emergency number], ask: ["An emergency contact number?", "Who do we ring if something happens?"], say: ["in an emergency ring {}", "my partner's on {}", "next of kin is on {}"], add: []}
    languages: {type: text, multiple: true, description: Languages spoken besides English, called: [languages], ask: ["Any other languages?", "What languages do you speak?"], say: ["I speak {}", "I'm fluent in {}", "I could interpret {}"], add: [],
      values: [Polish, Urdu, Spanish, Haitian Creole, Arabic, British Sign Language, Somali, Cantonese]}
    can_lift: {type: boolean, description: Able to lift heavy crates, called: [lifting], ask: ["Can you lift heavy crates?", "Are you okay with lifting?"],
      implied: {"yes": ["heavy work is fine", "I'm strong as an ox", "I can carry crates"], "no": ["I've got a bad back", "light duties only", "nothing heavy"]}}
  dialogues:
    - |
      U: Just retired after 35 years and I'd like to help, maybe reception or paperwork || roles=front_desk+admin
      A: How many hours a week?
      U: Two mornings of three hours || hrs_week=6
      A: Can you lift heavy crates?
      U: Not with my hip || can_lift=no
    - |
      A: Your mobile?
      U: 07700 900
      U: 655 || mobile=07700900655
      A: An emergency contact number?
      U: my sister 07700 900120 || ice_phone=07700900120
    - |
      U: can do deliveries from monday, 8 hrs a wk || roles=driving; start_date=2027-03-15; hrs_week=8
      U: speak spanish and portuguese || languages=spanish+portuguese
      U: tbh my portuguese is rubbish leave that off || languages=spanish
    - |
      A: Which roles?
      U: Anything really, and I lift weights so heavy stuff's fine || roles=dontcare; can_lift=yes
      A: Could you start this Saturday?
      U: Not this one, the one after || start_date=2027-03-20 || refuse
      A: The 20th it is.
      U: Great sign me up || || book
    - |
      U: can my 14 year old come along || || ask
      A: From 16, sorry.
      U: just me then. sorting. cell is 202 555 0144 || roles=sorting; mobile=2025550144
      A: Emergency contact 202 555 0144 too?
      U: no use my wife's, same but ends 0145 || ice_phone=2025550145 || refuse
- name: baptism_request
  description: Arrange a christening with a parish office.
  openers: ["we'd like to have our baby christened", "enquiring about a baptism", "how do I arrange a christening"]
  slots:
    child: {type: text, pool: first_name, description: Child's first name, called: [baby's name], ask: ["What's the child's name?", "Who is being baptised?"], say: ["the baby is {}", "our little one's called {}", "{} is being christened"], add: ["for {}"]}
    born: {type: date, looks: back, description: Day the baby was born, called: [birth date], ask: ["When was the baby born?", "Date of birth?"], say: ["she was born {}", "he arrived on {}", "the birth was {}"], add: []}
    service_date: {type: date, looks: ahead, description: Day of the baptism, called: [christening date], ask: ["Which date were you hoping for?", "When would you like the service?"], say: ["we'd like the service on {}", "hold it on {}", "the family can all come {}"], add: ["on {}"]}
    godparents: {type: text, pool: person, multiple: true, description: Godparents' names, called: [godparents, sponsors], ask: ["Who are the godparents?", "Have you chosen sponsors?"], say: ["we've asked {} to stand", "for godparents put {}", "{} will sponsor"], add: []}
    service_kind: {type: enum, description: Setting of the baptism, called: [type of service], ask: ["In the main service or privately?", "Which kind of service?"], say: ["we'd prefer the {}", "do it at the {}", "we want the {}"], add: ["at the {}"],
      values: {main_service: [morning service, parish Eucharist], private: [private ceremony], evensong: [evening service]}, implied: {main_service: ["we want the whole congregation there"], private: ["family only please"]}}
    n_guests: {type: integer, range: [5, 80], description: Expected guests, called: [guests, numbers], ask: ["How many guests?", "How many seats shall we save?"], say: ["we expect {} guests", "about {} are coming", "save {} seats"], add: ["with {} guests"]}
    hall_after: {type: boolean, description: Use the church hall afterwards, called: [hall], ask: ["Would you like the hall afterwards?", "Need the hall for tea?"],
      implied: {"yes": ["we'd like the hall for cake", "we need somewhere for the tea", "reserve the hall too"], "no": ["we're going to the pub after", "the party's at ours", "no hall"]}}
  dialogues:
    - |
      U: Hello, we'd like Matilda christened on 18 April please. She was born 2 November. || child=Matilda; service_date=2027-04-18; born=2026-11-02 || book
      A: In the main service or privately?
      U: Just family I think, 12 adults and 5 children || service_kind=private; n_guests=17
      A: Need the hall for tea?
      U: Granny's hosting || hall_after=no
    - |
      A: Who are the godparents?
      U: Tom Reilly and Ana Costa || godparents=Tom Reilly+Ana Costa
      A: Have both been baptised?
      U: ah Tom hasnt. does that matter || || ask
      A: It does, I'm afraid.
      U: put Sean Reilly instead of him then || godparents=Ana Costa+Sean Reilly
    - |
      U: baptism for Eli, morning service || child=Eli; service_kind=main_service
      U: 30 guests and we need the hall || n_guests=30; hall_after=yes
      U: may 9. no thats mothers day, may 16 || service_date=2027-05-16
    - |
      U: Father Michael married us in 2022 and we'd love him to do Oscar's || child=Oscar
      A: He's free on 11 or 25 April.
      U: The second || service_date=2027-04-25
      A: At evensong?
      U: That would be lovely || service_kind=evensong || agree
    - |
      U: we need to move Ivy's christening || child=Ivy || change
      A: It's on 21 March with 40 guests.
      U: push it back two weeks || service_date=2027-04-04
      A: Still 40?
      U: five fewer || n_guests=35
- name: course_evaluation
  description: End-of-term student survey about a module.
  openers: ["I'm here for the module survey", "want to leave feedback on a class", "got an email asking me to rate my course"]
  slots:
    module_code: {type: text, code: ["AAA###", "AA####"], description: Module being rated, called: [module code, course number], ask: ["Which module code?", "What's the course number?"], say: ["the module is {}", "I took {}", "this is about {}"], add: ["for {}"]}
    lecturer: {type: text, pool: person, description: Who taught it, called: [lecturer, professor], ask: ["Who taught it?", "Lecturer's name?"], say: ["it was taught by {}", "I had {}", "{} gave the lectures"], add: ["with {}"]}
    teaching_score: {type: integer, range: [1, 5], description: Teaching quality from 1 to 5, called: [teaching score], ask: ["Teaching, 1 to 5?", "How would you score the lectures?"], say: ["teaching gets a {}", "the lectures were a {}", "{} for the way it was taught"], add: []}
    marking_score: {type: integer, range: [1, 5], description: Assessment and marking from 1 to 5, called: [marking score, grading score], ask: ["Marking, 1 to 5?", "How would you score the grading?"], say: ["marking gets a {}", "the grading was a {}", "{} for assessment"], add: []}
    workload: {type: enum, description: Perceived workload, called: [workload], ask: ["How was the workload?", "Was the amount of work right?"], say: ["the workload was {}", "I found the work {}", "the amount set was {}"], add: [],
      values: {too_light: [too little, a bit thin], about_right: [fine, manageable], too_heavy: [too much, excessive]}, implied: {too_light: ["I barely had to open a book"], too_heavy: ["I was up till dawn every week"]}}
    best_bits: {type: text, multiple: true, description: Parts the student liked, called: [highlights], ask: ["What did you like best?", "Any highlights?"], say: ["I loved the {}", "keep the {}", "I got most out of the {}"], add: [],
      values: [labs, guest speakers, field trip, weekly quizzes, seminars, group project, reading list, recorded lectures]}
    recommend: {type: boolean, description: Would recommend the module, called: [recommendation], ask: ["Would you recommend it?", "Should other students take it?"],
      implied: {"yes": ["everyone should take it", "I'd pick it again", "I've told my friends to sign up"], "no": ["I'd tell people to steer clear", "wish I'd dropped it", "wouldn't recommend"]}}
  dialogues:
    - |
      U: BIO204 with Karen Liu, teaching 5 marking 2 || module_code=BIO204; lecturer=Karen Liu; teaching_score=5; marking_score=2
      A: Why the 2?
      U: waited 7 weeks for an essay back
      A: Would you recommend it?
      U: still yes, the field trip was amazing || recommend=yes; best_bits=field trip
    - |
      A: Teaching, 1 to 5?
      U: Is 1 good or bad? || || ask
      A: 5 is best.
      U: Lowest possible then || teaching_score=1
      A: And marking?
      U: Ditto. I was drowning in assignments and I wish I'd never enrolled || marking_score=1; workload=too_heavy; recommend=no
    - |
      U: feedback for EC1010 || module_code=EC1010
      U: liked the seminars and the quizzes, not the group project || best_bits=seminars+quizzes
      U: workload manageable, fours for both scores || workload=about_right; teaching_score=4; marking_score=4
    - |
      A: Was this HIS310, taught by Alan Moss?
      U: right module but Moss was on leave, we had Fatima Noor || module_code=HIS310; lecturer=Fatima Noor
      A: How would you score the grading?
      U: 3. eh, 4 || marking_score=4
      A: How was the workload?
      U: honestly could have done with more || workload=too_light
    - |
      U: can i edit my answers || || change
      A: Yes. You gave teaching a 3.
      U: bump it up one || teaching_score=4
      A: Any highlights?
      U: labs || best_bits=labs
      U: guest speakers as well. submit || best_bits=labs+guest speakers || book
- name: transcript_order
  description: Order academic transcripts from a university registry.
  openers: ["I need my transcript", "how do I get a copy of my grades", "ordering academic records"]
  slots:
    sid: {type: text, code: ["########", "A#######"], description: Student number, called: [student number, ID], ask: ["Student number?", "What was your student ID?"], say: ["my student number is {}", "ID {}", "my old card says {}"], add: []}
    current_name: {type: text, pool: person, description: Name used now, called: [current name], ask: ["Your name now?", "What's your current name?"], say: ["I'm now {}", "my married name is {}", "these days I go by {}"], add: []}
    name_at_study: {type: text, pool: person, description: Name while enrolled, called: [former name, name on record], ask: ["What name did you study under?", "Name on our records?"], say: ["I studied as {}", "back then I was {}", "you'll have me as {}"], add: []}
    grad_year: {type: integer, range: [1985, 2026], description: Year of graduation, called: [graduation year], ask: ["When did you graduate?", "Year of graduation?"], say: ["I graduated in {}", "class of {}", "I finished in {}"], add: ["from {}"]}
    copies: {type: integer, range: [1, 8], description: Number of copies, called: [copies], ask: ["How many copies?", "How many do you need?"], say: ["I need {} copies", "print {}", "{} sets please"], add: ["{} copies"]}
    delivery: {type: enum, description: Delivery method, called: [delivery], ask: ["How would you like it?", "PDF, post or collection?"], say: ["I'd like it by {}", "go with {}", "{} is best"], add: ["by {}"],
      values: {E_PDF: [PDF, email], POST: [mail, regular post], COLLECT: [collection, pickup]}, implied: {E_PDF: ["I don't need paper"], COLLECT: ["I'll come to the counter"], POST: ["pop it in the letterbox"]}}
    send_to: {type: text, pool: address, description: Postal address, called: [address], ask: ["Where should we post it?", "Mailing address?"], say: ["the address is {}", "address it to {}", "I live at {}"], add: []}
    sealed: {type: boolean, description: Supply in a signed sealed envelope, called: [sealed envelope], ask: ["Does it need to be sealed?", "Want a sealed envelope?"],
      implied: {"yes": ["they only accept it unopened", "it must be sealed", "stamp across the flap please"], "no": ["loose is fine", "no need to seal it", "it's just for my own files"]}}
  dialogues:
    - |
      U: I graduated in 2011 as Claire Dunn, I'm Claire Osei now, and need two transcripts || grad_year=2011; name_at_study=Claire Dunn; current_name=Claire Osei; copies=2 || book
      A: Student number?
      U: No idea after 16 years!
      A: No problem. How would you like them?
      U: Posted to 14 Larch Close || delivery=POST; send_to=14 Larch Close
    - |
      A: Student number?
      U: S4471902 || sid=S4471902
      A: Your name now?
      U: Victor Huang || current_name=Victor Huang
      A: And when you studied?
      U: hasnt changed || name_at_study=Victor Huang
    - |
      U: 3 sealed transcripts class of 2019 || copies=3; sealed=yes; grad_year=2019
      U: mail to 880 Pine Street || delivery=POST; send_to=880 Pine Street
      U: scratch the address ill swing by and get them || delivery=COLLECT; send_to=
    - |
      U: would post get to Dubai by the 19th || || ask
      A: Unlikely. A certified PDF is same day.
      U: ok lets do that || delivery=E_PDF || agree
      A: Year of graduation?
      U: last year || grad_year=2026
    - |
      U: want to add a copy to my order, id 20338815 || sid=20338815 || change
      A: You have four, so five in all?
      U: correct || copies=5 || agree
      A: Sealed?
      U: the visa people won't take them otherwise || sealed=yes
- name: residents_survey
  description: A town council's survey of local priorities.
  openers: ["I'll do the residents survey", "got a leaflet about having my say", "I have some views about the neighbourhood"]
  slots:
    postcode: {type: text, pool: postcode, description: Respondent's postcode, called: [postcode, zip], ask: ["What's your postcode?", "Zip or postcode?"], say: ["my postcode is {}", "we're in {}", "I live at {}"], add: []}
    years_here: {type: integer, range: [1, 60], description: Years lived in the area, called: [years here], ask: ["How long have you lived here?", "Years in the area?"], say: ["I've been here {} years", "we moved in {} years ago", "{} years in this street"], add: []}
    age: {type: integer, range: [18, 92], description: Respondent's age, called: [age], ask: ["How old are you?", "May I ask your age?"], say: ["I'm {} years old", "my age is {}", "I just turned {}"], add: []}
    tenure: {type: enum, description: Housing tenure, called: [housing situation], ask: ["Do you own or rent?", "What's your housing situation?"], say: ["I'm a {}", "put me as a {}", "I count as a {}"], add: ["as a {}"],
      values: {owner: [homeowner], private_renter: [private tenant], social_renter: [council tenant, housing association tenant]}, implied: {owner: ["we've got a mortgage"], private_renter: ["I rent through a letting agent"], social_renter: ["the council's my landlord"]}}
    concerns: {type: text, multiple: true, description: Main local problems, called: [concerns, issues], ask: ["What concerns you most?", "What should we fix first?"], say: ["I'm fed up with {}", "do something about {}", "my worry is {}"], add: ["about {}"],
      values: [potholes, litter, speeding, dog mess, empty shops, street lighting, fly tipping, lack of buses]}
    feels_safe: {type: boolean, description: Feels safe after dark, called: [safety at night], ask: ["Do you feel safe after dark?", "Is it safe at night?"],
      implied: {"yes": ["I happily walk home at midnight", "it feels safe at night", "never been nervous round here"], "no": ["I won't go out after dark", "it's scary at night", "I don't feel safe"]}}
    follow_up: {type: boolean, description: May be contacted again, called: [follow-up], ask: ["May we contact you again?", "Happy to hear from us about this?"],
      implied: {"yes": ["keep me posted", "feel free to get in touch", "I'd join a focus group"], "no": ["don't contact me", "this is the last I want to hear of it", "no follow-ups"]}}
  dialogues:
    - |
      A: How long have you lived here?
      U: I'm 74 and I've been here all my life || age=74; years_here=74
      A: What concerns you most?
      U: Potholes and speeding. The number 12 bus is fine, before you ask || concerns=Potholes+speeding
      A: Do you feel safe after dark?
      U: I lock the door at six and stay put || feels_safe=no
    - |
      U: LS6 2QT, 3 yrs, rent off a private landlord || postcode=LS6 2QT; years_here=3; tenure=private_renter
      U: litter and noise || concerns=litter+noise
      U: also rats. dont contact me || concerns=litter+noise+rats; follow_up=no
    - |
      A: Do you own or rent?
      U: why do you need to know || || ask
      A: Only to compare groups.
      U: fine, paid the mortgage off last year || tenure=owner
      A: Is it safe at night, and may we contact you again?
      U: yes to the first no to the second || feels_safe=yes; follow_up=no
    - |
      U: Moved here in March 2017 and the flooding gets worse every year || years_here=10; concerns=flooding
      A: Others mention parking. You too?
      U: No, I don't drive || || refuse
      A: Zip?
      U: 43214. And do let me know what comes of it || postcode=43214; follow_up=yes
    - |
      U: council tenant, 29 years old || tenure=social_renter; age=29
      A: So 29 years in the area?
      U: no thats my age, been here five || years_here=5 || refuse
      U: actually id rather my age wasnt recorded || age=
- name: charity_furniture_pickup
  description: Have a charity shop collect donated furniture.
  openers: ["I've some furniture to donate", "do you collect donations", "clearing out and thought the charity could use some things"]
  slots:
    items: {type: text, multiple: true, description: Things being donated, called: [items], ask: ["What are you donating?", "What should we collect?"], say: ["I'm giving away the {}", "you can have my {}", "please take the {}"], add: [],
      values: [armchair, bookcase, chest of drawers, coffee table, couch, bunk beds, sideboard, standard lamp]}
    condition: {type: enum, description: Overall condition, called: [condition], ask: ["What condition is it in?", "How worn is it?"], say: ["it's all {}", "I'd call it {}", "the condition is {}"], add: [],
      values: {as_new: [like new, mint], good: [decent, sound], worn: [tatty, shabby]}, implied: {as_new: ["it's never been used"], worn: ["it's seen better days"]}}
    addr: {type: text, pool: address, description: Collection address, called: [address], ask: ["Where from?", "What's the address?"], say: ["collect from {}", "it's all at {}", "come to {}"], add: ["from {}"]}
    day: {type: date, looks: ahead, description: Collection day, called: [day], ask: ["Which day suits?", "When can we come?"], say: ["come on {}", "I'm home {}", "{} would suit"], add: ["on {}"]}
    not_before: {type: time, hours: [8, 13], description: Earliest arrival, called: [earliest time], ask: ["Earliest we can come?", "From what time are you in?"], say: ["not before {}", "I'm in from {}", "any time after {}"], add: ["after {}"]}
    not_after: {type: time, hours: [12, 18], after: not_before, description: Latest arrival, called: [latest time], ask: ["And the latest?", "Until what time?"], say: ["no later than {}", "I go out at {}", "you'd need to come by {}"], add: ["before {}"]}
    stairs: {type: boolean, description: Crew must use stairs, called: [stairs], ask: ["Are there stairs?", "Will the crew need to climb stairs?"],
      implied: {"yes": ["it's a third floor walk-up", "it's all upstairs", "there's a flight of steps"], "no": ["it's a bungalow", "everything's in the garage", "all on the ground floor"]}}
  dialogues:
    - |
      U: We're clearing Dad's bungalow, there's a sideboard, a wardrobe and an armchair || items=sideboard+wardrobe+armchair; stairs=no
      A: Does the armchair have a fire label?
      U: It doesn't, so leave that one || items=sideboard+wardrobe
      A: Which day suits?
      U: Tuesday between 10 and 2 || day=2027-03-16; not_before=10:00; not_after=14:00
    - |
      U: pick up a couch from 52 Alder Ave || items=couch; addr=52 Alder Ave || book
      U: never been sat on, still in the plastic || condition=as_new
      U: any day, after 9:30 || day=dontcare; not_before=09:30
    - |
      A: We have a van near you on Friday.
      U: cant do friday || || refuse
      A: Saturday morning, 8 to 12?
      U: saturday yes but not before 9, 12 is fine || day=2027-03-13; not_before=09:00; not_after=12:00
      A: Are there stairs?
      U: 2 flights sorry || stairs=yes
    - |
      U: do you take pianos || || ask
      A: No, sorry.
      U: shame. just the desk then, its a bit scuffed and wobbly || items=desk; condition=worn
      A: Where from?
      U: 7 Mill Lane, oops 17 Mill Lane || addr=17 Mill Lane
    - |
      U: Can I change tomorrow's collection to the day after? || day=2027-03-12 || change
      A: Yes. Until what time?
      U: School run's at 3 so half an hour before that || not_after=14:30
      A: Friday, by 2:30, for the bookcase.
      U: That's it, plus a mirror || items=bookcase+mirror || agree
- name: fun_run_fundraiser
  description: Set up a sponsorship page for a charity challenge.
  openers: ["I want to raise money for you", "set up a sponsorship page", "I'm doing a challenge for charity"]
  slots:
    pageTitle: {type: text, description: Headline of the page, called: [page title], ask: ["What should the page be called?", "Title for your page?"], say: ["call the page {}", "title it {}", "the headline is {}"], add: [],
      values: [Miles for Mum, Dave Goes Bald, Team Sunflower, Jump for Joy, Sofa to Summit, Doing It for Ward Nine, Plodders, Brave the Cold]}
    challenge: {type: enum, description: Kind of challenge, called: [challenge, event], ask: ["What's the challenge?", "What are you doing?"], say: ["I'm doing a {}", "it's a {}", "I've signed up for a {}"], add: ["for a {}"],
      values: {run: [marathon, fun run], skydive: [parachute jump], head_shave: [head shave], bake_sale: [cake sale]}, implied: {skydive: ["I'm jumping out of a plane"], head_shave: ["all my hair's coming off"], bake_sale: ["we're selling cupcakes"]}}
    target: {type: number, range: [100, 5000], money: true, description: Fundraising goal, called: [target, goal], ask: ["What's your target?", "How much do you hope to raise?"], say: ["I'm aiming for {}", "the goal is {}", "I hope to raise {}"], add: ["to raise {}"]}
    raisedOffline: {type: number, range: [10, 600], money: true, description: Cash already collected, called: [cash so far], ask: ["Raised anything already?", "How much cash so far?"], say: ["I've already got {}", "there's {} in the tin", "I've collected {} so far"], add: []}
    eventDate: {type: date, looks: ahead, description: Day of the challenge, called: [event date], ask: ["When's the event?", "When's the big day?"], say: ["the event is {}", "I do it on {}", "the big day's {}"], add: ["on {}"]}
    closeDate: {type: date, looks: ahead, after: eventDate, description: Day the page stops taking gifts, called: [closing date], ask: ["When should the page close?", "Last day for donations?"], say: ["close the page on {}", "take donations until {}", "shut it {}"], add: []}
    freebies: {type: enum, multiple: true, description: Free materials to send, called: [materials, pack], ask: ["Want any materials?", "What shall we put in your pack?"], say: ["send me the {}", "I could use the {}", "include the {}"], add: [],
      values: {tshirt: [t-shirt, top], bucket: [collection tin], posters: [flyers], balloons: [balloon pack]}, implied: {tshirt: ["I need something to wear on the day"], bucket: ["I need something to collect coins in"]}}
  dialogues:
    - |
      U: im throwing myself out of a plane on 8 may!! want to raise a grand || challenge=skydive; eventDate=2027-05-08; target=1000
      A: Brave! When should the page close?
      U: week after || closeDate=2027-05-15
      A: Want any materials?
      U: tshirt and posters pls || freebies=tshirt+posters
    - |
      A: What's your target?
      U: What do people usually go for? || || ask
      A: Around 400.
      U: Let's say 500, I've had 85 from work already || target=500; raisedOffline=85
      U: Oh plus 20 from my nan || raisedOffline=105
    - |
      U: cake sale march 26, page called Crumbs for a Cure || challenge=bake_sale; eventDate=2027-03-26; pageTitle=Crumbs for a Cure
      U: close it the same day || closeDate=2027-03-26
      U: bucket balloons flyers || freebies=bucket+balloons+posters
      U: no balloons. publish || freebies=bucket+posters || book
    - |
      U: Ten years of hair is coming off for you lot || challenge=head_shave
      A: How about Hair Today as a title?
      U: Bit obvious, got another? || || another
      A: The Big Chop?
      U: Ha, yes || pageTitle=The Big Chop || agree
    - |
      U: need to update my page, the marathon moved to April 25 || challenge=run; eventDate=2027-04-25 || change
      A: Done. Keep the goal at 1500?
      U: raise it to 2k || target=2000 || refuse
      A: Last day for donations?
      U: not fussed || closeDate=dontcare
