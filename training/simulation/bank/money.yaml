# Model-written and model-labelled.
- name: send_money_abroad
  description: Send an international transfer to a person.
  openers: ["I need to send some money overseas", "international transfer please", "how do i wire money to family abroad"]
  slots:
    sender_name: {type: text, pool: person, description: Account holder sending the money, called: [sender, my name], ask: ["Who is the money coming from?", "Your full name, please?"], say: ["it's coming from {}", "the sender is {}", "my own name is {}"], add: ["from {}"]}
    beneficiary: {type: text, pool: person, description: Person who receives the funds, called: [recipient, payee], ask: ["Who's receiving it?", "Recipient's name as on their ID?"], say: ["it's going to {}", "{} will be receiving it", "make it payable to {}"], add: ["to {}"]}
    dest_country: {type: text, pool: country, description: Destination country, called: [country, destination], ask: ["Which country is it going to?", "Where does the recipient live?"], say: ["they live in {}", "it needs to get to {}", "their bank's in {}"], add: ["over in {}"]}
    amt: {type: number, range: [20, 5000], money: true, description: Amount sent before fees, called: [amount, sum], ask: ["How much are you sending?", "What amount?"], say: ["I want to send {}", "wire them {}", "the amount is {}"], add: ["for {}"]}
    payout: {type: enum, description: How the recipient gets the money, called: [payout method, delivery], ask: ["How should they receive it?", "Bank, cash or mobile wallet?"], say: ["they'd prefer {}", "pay it out by {}", "let's do {}"], add: ["by {}"], values: {BANK_DEPOSIT: [bank deposit, direct deposit], CASH_PICKUP: [cash pickup, cash collection], MOBILE_WALLET: [mobile money, e-wallet]}, implied: {BANK_DEPOSIT: ["straight into her account"], CASH_PICKUP: ["he'll collect the notes at a counter"], MOBILE_WALLET: ["she has M-Pesa"]}}
    send_on: {type: date, looks: ahead, description: Date the transfer leaves, called: [send date, transfer date], ask: ["When should it go?", "Which day shall we send it?"], say: ["send it {}", "it should leave my account on {}", "hold it until {}"], add: ["on {}"]}
    cover_fees: {type: boolean, description: Whether the sender pays all fees, called: [paying the fees, fee cover], ask: ["Will you pay the fees yourself?", "Shall I put the charges on your side?"], implied: {"yes": ["I'll pay the charges", "they should get the full amount", "fees are on me"], "no": ["take the fee out of what they get", "they can pay the charges", "I'm not covering fees"]}}
  dialogues:
    - |
      U: need to get 300 quid to my aunt in Kenya, she uses mpesa || amt=300; dest_country=Kenya; payout=MOBILE_WALLET
      A: What's her name?
      U: Grace Wanjiru. and I'm Peter Kamau || beneficiary=Grace Wanjiru; sender_name=Peter Kamau
      A: The fee is 4.50. Will you cover it?
      U: yeah I want her to get all of it || cover_fees=yes || agree
    - |
      A: Transfers desk.
      U: What would it cost to send 1000 to Brazil? || || ask
      A: Twelve dollars.
      U: OK, do that, but make it 850. || amt=850; dest_country=Brazil || book
      A: It can go today or Monday.
      U: The second, I don't get paid till Friday. || send_on=2027-03-15
    - |
      U: wire to luis ortega in peru || beneficiary=luis ortega; dest_country=peru
      U: two hundred no sorry two fifty || amt=250
      U: he hasnt got a bank so he'll pick up the cash || payout=CASH_PICKUP
      U: send it now || send_on=2027-03-10 || book
    - |
      A: Who is the money for?
      U: Myself actually, Hanna Berg, I have an account in Sweden || beneficiary=Hanna Berg; sender_name=Hanna Berg; dest_country=Sweden
      A: Deposit it into that account?
      U: Yes please, 2,400 || payout=BANK_DEPOSIT; amt=2400 || agree
      A: So 2,040 to Sweden?
      U: No, two thousand four hundred || || refuse
    - |
      U: I set up a transfer for tomorrow and want to push it to the 19th || send_on=2027-03-19 || change
      A: Done. Still cash pickup?
      U: whichever, she doesn't mind || payout=dontcare
      A: And are you paying the charges?
      U: not this time, knock them off the total || cover_fees=no
- name: replace_card
  description: Block a bank card and order a new one.
  openers: ["I need a new bank card", "can you block my card", "something's happened to my debit card"]
  slots:
    cardLast4: {type: text, code: ["####"], description: Last four digits of the card, called: [last four, card ending], ask: ["What are the last four digits?", "Which card is it?"], say: ["it ends in {}", "last four are {}", "it's the {} card"], add: ["ending {}"]}
    reason: {type: enum, description: Why a replacement is needed, called: [reason], ask: ["What happened to it?", "Is it lost, stolen or damaged?"], say: ["it's been {}", "the card got {}", "report it as {}"], add: [], values: {lost: [mislaid, misplaced], stolen: [nicked, pinched], damaged: [broken, cracked], retained_by_atm: [swallowed, kept by the machine]}, implied: {lost: ["I can't find it anywhere"], stolen: ["someone took my purse"], damaged: ["it snapped in half"], retained_by_atm: ["the cashpoint never gave it back"]}}
    lastUsed: {type: date, looks: back, description: Date the holder last used the card, called: [last use], ask: ["When did you last use it?", "Date of your last purchase?"], say: ["I last used it {}", "my last purchase was on {}", "I paid with it {}"], add: ["last used {}"]}
    billingAddress: {type: text, pool: address, description: Address held on the account, called: [home address, billing address], ask: ["What address do we have for you?", "Home address?"], say: ["I live at {}", "the account's registered to {}", "statements go to {}"], add: []}
    shipTo: {type: text, pool: address, description: Where the new card is mailed, called: [delivery address], ask: ["Where should the new one go?", "Address for delivery?"], say: ["post it to {}", "mail the new one to {}", "I can receive it at {}"], add: ["sent to {}"]}
    newPin: {type: boolean, description: Issue a new PIN too, called: [new PIN], ask: ["Need a new PIN?", "Shall I reissue the PIN too?"], implied: {"yes": ["change the PIN too", "they may have seen my PIN", "I've forgotten the PIN as well"], "no": ["keep my PIN", "same PIN is fine", "leave the PIN alone"]}}
    wallets: {type: enum, multiple: true, description: Digital wallets to update, called: [wallets, linked apps], ask: ["Which wallets should we update?", "Is it linked to any payment apps?"], say: ["I use it with {}", "update {} too", "it's saved in {}"], add: ["and update {}"], values: {apple_pay: [Apple Wallet], google_pay: [GPay, Google Wallet], paypal: [my PayPal], samsung_pay: [Samsung Wallet]}, implied: {apple_pay: ["I tap with my iPhone"], google_pay: ["I pay with my Pixel"], samsung_pay: ["I tap with my Galaxy watch"]}}
  dialogues:
    - |
      U: some guy grabbed my bag on the number 38 bus and my card was in it || reason=stolen
      A: I'm sorry. Last four digits?
      U: 4471 i think. no 4417 || cardLast4=4417
      A: When did you last use it?
      U: yesterday lunchtime || lastUsed=2027-03-09
    - |
      A: Home address, please?
      U: 9 Larch Close, but I'm at my sister's so send it to 112 Quay Road || billingAddress=9 Larch Close; shipTo=112 Quay Road
      A: It takes five days.
      U: oh I'll be back by then. just send it home || shipTo=9 Larch Close
      A: Shall I order a new PIN?
      U: no need || newPin=no || refuse
    - |
      U: chip's come out of my card, ends 0932 || reason=damaged; cardLast4=0932
      A: Wallets?
      U: apple pay and paypal || wallets=apple_pay+paypal
      A: OK.
      U: actually leave paypal out of it || wallets=apple_pay
    - |
      U: The ATM ate my card on Sunday. || reason=retained_by_atm
      A: Was that also when you last used it?
      U: It was. Can I get it back from the branch? || lastUsed=2027-03-07 || agree, ask
      A: No, they're destroyed.
      U: Then order me another, with a fresh PIN. || newPin=yes || book
    - |
      U: its not stolen i just cant find it || reason=lost
      A: I see cards ending 2280 and 7715.
      U: the first || cardLast4=2280
      A: Shall I block it now?
      U: hang on let me check the car || || refuse
- name: personal_loan
  description: Apply for an unsecured personal loan.
  openers: ["I'd like to apply for a loan", "looking to borrow some money", "can i get a personal loan"]
  slots:
    loan_amount: {type: number, range: [1000, 25000], money: true, description: Principal requested, called: [loan amount, amount to borrow], ask: ["How much do you want to borrow?", "What size of loan?"], say: ["I need to borrow {}", "a loan of {} would do it", "lend me {}"], add: ["for {}"]}
    annual_income: {type: number, range: [16000, 120000], money: true, description: Gross yearly income, called: [income, salary], ask: ["What do you earn a year?", "Income before tax?"], say: ["I earn {}", "I'm on {} a year", "my salary's {}"], add: ["on a salary of {}"]}
    term_months: {type: integer, range: [12, 84], description: Repayment term in months, called: [term, length], ask: ["Over how many months?", "What term would suit?"], say: ["I'll repay it over {} months", "spread it across {} months", "a {} month term"], add: ["over {} months"]}
    purpose: {type: enum, description: What the loan is for, called: [purpose], ask: ["What's it for?", "How will you use the money?"], say: ["it's for {}", "the money's going on {}", "I'm paying for {}"], add: ["for {}"], values: {vehicle: [a car, a motorbike], home_improvement: [renovations, doing up the house], debt_consolidation: [consolidating debts], wedding: [our wedding, getting married]}, implied: {home_improvement: ["we need a new kitchen"], debt_consolidation: ["I want to clear three credit cards"], wedding: ["we're tying the knot"]}}
    employer: {type: text, pool: company, description: Current employer, called: [employer, workplace], ask: ["Who do you work for?", "Employer's name?"], say: ["I work at {}", "{} employs me", "my job's with {}"], add: []}
    dob: {type: date, looks: birth, description: Applicant's date of birth, called: [date of birth, DOB], ask: ["Date of birth?", "When were you born?"], say: ["I was born on {}", "my date of birth is {}", "DOB {}"], add: []}
    homeowner: {type: boolean, description: Applicant owns their home, called: [home ownership], ask: ["Do you own your home?", "Are you a homeowner?"], implied: {"yes": ["I have a mortgage", "we own the house", "I bought my flat"], "no": ["I rent", "I live with my parents", "I'm a tenant"]}}
  dialogues:
    - |
      U: Want to borrow 8k for a used Corolla over three years || loan_amount=8000; purpose=vehicle; term_months=36
      A: That's 251 a month. Over 48 months it'd be 196.
      U: the longer one then || term_months=48
      A: And your income?
      U: 41,000, I'm at Delmar Freight || annual_income=41000; employer=Delmar Freight
    - |
      A: Date of birth?
      U: sixth of june nineteen eighty four || dob=1984-06-06
      A: Do you own your home?
      U: i wish. been renting 12 years || homeowner=no
      A: Income?
      U: two thousand a month so twenty four thousand || annual_income=24000
    - |
      U: loan for redoing our bathroom, we own the place || purpose=home_improvement; homeowner=yes
      U: 6500 || loan_amount=6500
      U: is the rate lower above 7500 || || ask
      U: dont care about the term just put it through || term_months=dontcare || book
    - |
      A: You're pre-approved for 10,000 over 60 months. Interested?
      U: The amount's right but I don't want five years of it || loan_amount=10000 || another
      A: How about 24 months?
      U: Better, yes || term_months=24 || agree
      A: What's it for?
      U: Rolling my overdraft and cards into one || purpose=debt_consolidation
    - |
      U: I applied Monday and put the wrong employer, it should be Norwood Foods || employer=Norwood Foods || change
      A: Thanks. Income is 32,000?
      U: 35 now, got a raise || annual_income=35000 || refuse
      A: Anything else?
      U: take the salary off for now actually, I'll check my payslip || annual_income=
- name: charity_donation
  description: Make a gift to a charity.
  openers: ["I'd like to make a donation", "want to give something to your appeal", "how do I donate"]
  slots:
    gift: {type: number, range: [5, 500], money: true, description: Donation amount, called: [donation, amount], ask: ["How much would you like to give?", "What size of gift?"], say: ["I'll give {}", "put me down for {}", "I can spare {}"], add: ["of {}"]}
    frequency: {type: enum, description: How often the gift repeats, called: [frequency], ask: ["Is that once or regular?", "How often?"], say: ["make it {}", "I'd like it to be {}", "set it up as {}"], add: [], values: {one_off: [one-time, a single gift], monthly: [every month], annual: [yearly, once a year]}, implied: {one_off: ["I can't commit to anything regular"], monthly: ["take it on the first of each month"], annual: ["I'll do the same every Christmas"]}}
    causes: {type: text, multiple: true, description: Programmes the gift supports, called: [causes, projects], ask: ["What should it go towards?", "Any particular projects?"], say: ["put it towards {}", "I care about {}", "I want to support {}"], add: ["for {}"], values: [clean water, flood relief, hospice care, school meals, cancer research, winter night shelter, guide dogs, refugees, tree planting]}
    donor: {type: text, pool: person, description: Donor's name, called: [my name, donor], ask: ["Who's the gift from?", "May I take your name?"], say: ["it's from {}", "my name's {}", "the donor is {}"], add: ["from {}"]}
    in_memory_of: {type: text, pool: person, description: Person the gift commemorates, called: [dedication, tribute name], ask: ["Is it in memory of anyone?", "Who is it dedicated to?"], say: ["it's in memory of {}", "dedicate it to {}", "we're remembering {}"], add: ["in memory of {}"]}
    gift_aid: {type: boolean, description: Whether tax can be reclaimed on the gift, called: [Gift Aid], ask: ["Can we add Gift Aid?", "May we reclaim tax on it?"], implied: {"yes": ["I'm a UK taxpayer so claim it", "add Gift Aid", "do get the tax back"], "no": ["I don't pay tax", "no Gift Aid", "I'm not eligible for the tax thing"]}}
    receipt_email: {type: email, description: Where the receipt is sent, called: [email], ask: ["Email for the receipt?", "Where shall we send our thanks?"], say: ["send the receipt to {}", "my email is {}", "you can reach me at {}"], add: []}
  dialogues:
    - |
      U: My dad passed in January and we collected £215 at the funeral || gift=215
      A: I'm so sorry. What was his name?
      U: Alan Pryce. I'm Megan Pryce || in_memory_of=Alan Pryce; donor=Megan Pryce
      A: Where should it go?
      U: hospice care, they were wonderful. just a one off || causes=hospice care; frequency=one_off
    - |
      A: Could you give 20 a month?
      U: monthly's ok but I can only do a tenner || frequency=monthly; gift=10
      A: Thank you! Can we add Gift Aid?
      U: im a student i dont pay any tax || gift_aid=no
      A: Email?
      U: jo dot finch at example dot com || receipt_email=jo.finch@example.com
    - |
      U: 50 for flood relief and school meals || gift=50; causes=flood relief+school meals
      U: swap the meals for clean water || causes=flood relief+clean water
      U: go ahead || || book
    - |
      U: How much of it goes on admin? || || ask
      A: Eight percent.
      U: Fine. Seventy five dollars, use it wherever it's needed || gift=75; causes=dontcare
      A: Receipt to?
      U: rtanaka@
      U: example.org || receipt_email=rtanaka@example.org
    - |
      U: this is colin webb, i need to stop my donation || donor=colin webb || cancel
      A: Would 15 once a year be manageable instead?
      U: oh go on then || gift=15; frequency=annual || agree
      A: Keep claiming Gift Aid?
      U: yep || gift_aid=yes || agree
- name: dispute_charge
  description: Dispute a card transaction.
  openers: ["there's a charge on my statement that's wrong", "I want to dispute a payment", "need to do a chargeback"]
  slots:
    merchant: {type: text, pool: company, description: Merchant shown on the statement, called: [merchant, company], ask: ["Who took the payment?", "What name is on the statement?"], say: ["it was taken by {}", "it shows as {}", "{} charged me"], add: ["from {}"]}
    charged: {type: number, range: [10, 900], money: true, description: Amount actually billed, called: [amount charged], ask: ["How much was taken?", "What does the statement show?"], say: ["they took {}", "I was billed {}", "{} came out"], add: ["for {}"]}
    expected: {type: number, range: [5, 600], money: true, description: Amount the cardholder agreed to, called: [correct amount, agreed price], ask: ["What should it have been?", "What price did you agree?"], say: ["it should have been {}", "I only agreed to {}", "my receipt says {}"], add: []}
    txn_date: {type: date, looks: back, description: Transaction date, called: [transaction date], ask: ["When was the charge?", "What date did it go out?"], say: ["it went out {}", "the charge is dated {}", "they billed me on {}"], add: ["made {}"]}
    dispute_type: {type: enum, description: Ground for the dispute, called: [problem, grounds], ask: ["What's wrong with it?", "Why are you disputing it?"], say: ["it's {}", "this is {}", "log it as {}"], add: [], values: {DUPLICATE: [a double charge], FRAUD: [unauthorised, fraudulent], WRONG_AMOUNT: [an overcharge], NOT_PROVIDED: [a service I never got]}, implied: {DUPLICATE: ["it came out twice"], FRAUD: ["I've never heard of them"], NOT_PROVIDED: ["I paid and they never showed up"]}}
    contacted_merchant: {type: boolean, description: Cardholder has tried the merchant first, called: [contacting the merchant], ask: ["Have you spoken to them?", "Did you try the merchant first?"], implied: {"yes": ["I've rung them twice", "they ignored my complaint", "their manager refused to help"], "no": ["I haven't spoken to them", "I came straight to you", "not been in touch with them yet"]}}
    evidence: {type: text, multiple: true, description: Proof the cardholder holds, called: [evidence, proof], ask: ["What proof do you have?", "Anything you can upload?"], say: ["I've got {}", "I can upload {}", "I kept {}"], add: [], values: [receipt, screenshots, invoice, booking confirmation, chat transcript, written quote, photos, signed contract]}
  dialogues:
    - |
      U: Bella Cucina took 186 off me and the bill was 86!! || merchant=Bella Cucina; charged=186; expected=86; dispute_type=WRONG_AMOUNT
      A: When was that?
      U: saturday just gone, I've still got the receipt || txn_date=2027-03-06; evidence=receipt
      A: Have you contacted them?
      U: left 3 messages || contacted_merchant=yes
    - |
      U: somebody's used my card and it wasnt me || dispute_type=FRAUD
      A: I see 12.99 at Tunebox and 340 at Vexa Ltd.
      U: tunebox is mine, its the other one || merchant=Vexa Ltd; charged=340
      A: Dated March 2nd?
      U: thats it || txn_date=2027-03-02 || agree
    - |
      U: charged twice at Parkrite || dispute_type=DUPLICATE; merchant=Parkrite
      A: Proof?
      U: screenshots || evidence=screenshots
      A: More?
      U: booking confirmation too. how long does this take || evidence=screenshots+booking confirmation || ask
    - |
      A: How much was taken?
      U: It was a window cleaner who never turned up. || dispute_type=NOT_PROVIDED
      A: And the amount?
      U: Sixty pounds, on the 25th of February. Sorry, the 26th. || charged=60; txn_date=2027-02-26
      A: Shall I open the dispute?
      U: Not yet, I haven't rung him and I probably ought to. || contacted_merchant=no || refuse
    - |
      U: I have a dispute open with Hartley Motors || merchant=Hartley Motors
      A: Yes, I see it.
      U: if I drop it can I reopen within 30 days? || || ask
      A: You can.
      U: then withdraw it please || || cancel
- name: tax_return_intake
  description: Gather the basics for preparing an income tax return.
  openers: ["I need help doing my taxes", "can you file my return for me", "time to get my taxes sorted"]
  slots:
    filingStatus: {type: enum, description: Filing status, called: [filing status], ask: ["What's your filing status?", "How are you filing?"], say: ["I'm filing {}", "my status is {}", "put me as {}"], add: ["filing {}"], values: {single: [unmarried], married_joint: [jointly, married filing jointly], married_separate: [separately], head_of_household: [HOH]}, implied: {single: ["no spouse, just me"], married_joint: ["my wife and I do one return"], married_separate: ["my husband does his own return"]}}
    dependents: {type: integer, range: [0, 6], description: Dependents claimed, called: [dependents], ask: ["How many dependents?", "How many people do you claim?"], say: ["I claim {} dependents", "I support {} people", "we have {} kids to claim"], add: ["with {} dependents"]}
    numEmployers: {type: integer, range: [1, 5], description: Employers during the year, called: [number of jobs, W-2s], ask: ["How many employers did you have?", "How many W-2s?"], say: ["I had {} jobs", "there are {} W-2s", "I worked for {} employers"], add: []}
    otherIncome: {type: enum, multiple: true, description: Income besides wages, called: [other income], ask: ["Any other income?", "What came in besides wages?"], say: ["I also had {}", "there's money from {}", "I need to declare {}"], add: ["including {}"], values: {rental: [rent], dividends: [share payouts], freelance: [self-employment, gig work], pension: [retirement income], crypto: [bitcoin]}, implied: {rental: ["I have a tenant"], freelance: ["I drive for a ride app on weekends"], crypto: ["I sold some ethereum"]}}
    itemize: {type: boolean, description: Itemize deductions, called: [itemizing], ask: ["Do you want to itemize?", "Will you list your deductions?"], implied: {"yes": ["I'll itemize", "I want each deduction listed", "the standard one is too low for me"], "no": ["standard deduction is fine", "I never itemize", "just take the standard"]}}
    callback: {type: phone, description: Number for the preparer to call, called: [phone, cell], ask: ["Best number for you?", "Where can the preparer call you?"], say: ["call me on {}", "my cell is {}", "I'm at {}"], add: []}
    docsReadyBy: {type: date, looks: ahead, description: When paperwork will be supplied, called: [paperwork date], ask: ["When can you get us the paperwork?", "Documents by when?"], say: ["I'll have the papers by {}", "I can drop it all off {}", "expect my documents on {}"], add: []}
  dialogues:
    - |
      U: me and my husband file together || filingStatus=married_joint
      A: Dependents?
      U: 2 kids plus my mom || dependents=3
      A: Any income besides wages?
      U: we let out the basement and he gets a pension || otherIncome=rental+pension
    - |
      A: How many employers last year?
      U: Two. No wait, three with the summer job. || numEmployers=3
      A: Itemizing?
      U: Is the standard still around 15,000? || || ask
      A: A little over.
      U: I'll take that then. || itemize=no
    - |
      U: single no dependents || filingStatus=single; dependents=0
      U: some freelance and dividends || otherIncome=freelance+dividends
      U: oh and i cashed out bitcoin || otherIncome=freelance+dividends+crypto
      U: number is five five five zero one four two || callback=5550142
    - |
      A: Can you get us the documents by Friday?
      U: not Friday, I'm traveling || || refuse
      A: Monday?
      U: day after that would be safer || docsReadyBy=2027-03-16
      A: Phone?
      U: 312-555-0188 || callback=3125550188
    - |
      A: Last year you were head of household with one dependent. Same again?
      U: Yes, and he's 14 now, eats like a horse || filingStatus=head_of_household; dependents=1 || agree
      A: Ha! Deductions?
      U: List them all out, I had big medical bills || itemize=yes
      A: Ready to start?
      U: Let's do it, papers coming tomorrow || docsReadyBy=2027-03-11 || agree, book
- name: standing_order
  description: Set up a recurring payment from a bank account.
  openers: ["I want to set up a standing order", "need a recurring payment", "can I pay someone automatically"]
  slots:
    payee: {type: text, pool: company, description: Organisation being paid, called: [payee], ask: ["Who are you paying?", "Name of the payee?"], say: ["it's to pay {}", "the money goes to {}", "payee is {}"], add: ["to {}"]}
    acct_no: {type: text, code: ["########"], description: Payee's account number, called: [account number], ask: ["Their account number?", "Which account does it go to?"], say: ["their account is {}", "account number {}", "pay into {}"], add: []}
    ref: {type: text, code: ["AAA####", "AA-#####"], description: Payment reference, called: [reference], ask: ["Any reference?", "What reference should they see?"], say: ["use {} as the reference", "they want me to quote {}", "ref is {}"], add: ["quoting {}"]}
    amount: {type: number, range: [10, 1500], money: true, description: Amount of each payment, called: [amount], ask: ["How much each time?", "Amount?"], say: ["it's {} a time", "pay them {}", "each payment is {}"], add: ["for {}"]}
    interval: {type: enum, description: Payment interval, called: [frequency], ask: ["How often?", "Weekly, monthly or something else?"], say: ["it goes out {}", "pay it {}", "they want it {}"], add: ["paid {}"], values: {WEEKLY: [every week], FORTNIGHTLY: [every two weeks, biweekly], MONTHLY: [once a month], QUARTERLY: [every three months]}, implied: {WEEKLY: ["52 payments a year"], MONTHLY: ["twelve payments a year"], QUARTERLY: ["four times a year"]}}
    first_payment: {type: date, looks: ahead, description: Date of the first payment, called: [start date, first payment], ask: ["When's the first payment?", "Starting when?"], say: ["start it on {}", "first one goes {}", "it kicks off {}"], add: ["starting {}"]}
    last_payment: {type: date, looks: ahead, after: first_payment, description: Date of the final payment, called: [end date, last payment], ask: ["When should it end?", "Date of the last one?"], say: ["the last one is {}", "stop after {}", "it finishes on {}"], add: ["until {}"]}
  dialogues:
    - |
      U: 725 a month to Oakfield Lettings from 1st April || amount=725; interval=MONTHLY; payee=Oakfield Lettings; first_payment=2027-04-01
      A: Account number and reference?
      U: 40417723, ref FLT0042 || acct_no=40417723; ref=FLT0042
      A: An end date?
      U: last one 1 September || last_payment=2027-09-01
    - |
      A: How often should it go?
      U: every other week starting this friday || interval=FORTNIGHTLY; first_payment=2027-03-12
      A: How much?
      U: thirty two fifty || amount=32.5
      A: 32.50 fortnightly from the 12th. Right?
      U: spot on, set it up || || agree, book
    - |
      U: amend my order to Castle Storage || payee=Castle Storage || change
      U: its going up from 48 to 55 || amount=55
      U: and run it till june 30 || last_payment=2027-06-30
      U: no forget the end date || last_payment=
    - |
      A: Their account number?
      U: one sec, finding the letter
      U: 77301958 || acct_no=77301958
      A: Reference?
      U: anything, they don't check || ref=dontcare
    - |
      U: Can a weekly one start on a Sunday? || || ask
      A: It would go on Monday the 15th instead.
      U: That works. Weekly, £18. || first_payment=2027-03-15; interval=WEEKLY; amount=18 || agree
      A: And the final payment?
      U: Four weeks after the first. || last_payment=2027-04-12
- name: card_travel_notice
  description: Tell the bank about card use on a trip.
  openers: ["I'm going abroad and don't want my card blocked", "need to add a travel notice", "letting you know I'll be away"]
  slots:
    countries: {type: text, multiple: true, description: Countries to be visited, called: [countries, destinations], ask: ["Where are you going?", "Which countries?"], say: ["I'll be in {}", "we're visiting {}", "the trip covers {}"], add: ["for {}"], values: [Japan, Portugal, South Korea, Mexico, New Zealand, Italy, Costa Rica, Morocco, Vietnam]}
    leave: {type: date, looks: ahead, description: First day away, called: [departure date], ask: ["When do you leave?", "First day of the trip?"], say: ["I fly out {}", "we leave on {}", "the trip starts {}"], add: ["from {}"]}
    back: {type: date, looks: ahead, after: leave, description: Day of arrival home, called: [return date], ask: ["When are you back?", "Last day away?"], say: ["I'm home on {}", "we get back {}", "the trip ends {}"], add: ["until {}"]}
    atm_limit: {type: number, range: [100, 1000], money: true, description: Daily cash limit while away, called: [cash limit], ask: ["What daily cash limit?", "How much cash a day might you draw?"], say: ["let me withdraw {} a day", "set the cash limit to {}", "cap ATMs at {}"], add: []}
    roaming_phone: {type: phone, description: Phone reachable abroad, called: [mobile, number abroad], ask: ["Which number works abroad?", "How do we reach you?"], say: ["I'll have {} with me", "ring {} if there's a problem", "my travel number is {}"], add: []}
    spend_alerts: {type: boolean, description: Text an alert for each purchase, called: [alerts], ask: ["Want a text for each purchase?", "Turn on spending alerts?"], implied: {"yes": ["ping me whenever it's used", "alerts on", "I want to see every purchase"], "no": ["no alerts", "don't text me on holiday", "I can do without notifications"]}}
  dialogues:
    - |
      U: off to Portugal on saturday for ten nights || countries=Portugal; leave=2027-03-13; back=2027-03-23
      A: Anywhere else?
      U: might hop over to Spain so add that || countries=Portugal+Spain
      A: Alerts on?
      U: god no || spend_alerts=no || refuse
    - |
      A: When do you leave?
      U: Well I get back April 18th, and I leave the 2nd || back=2027-04-18; leave=2027-04-02
      A: Your cash limit is 300. Keep it?
      U: Double it please || atm_limit=600 || refuse
      A: Where to?
      U: Japan and South Korea || countries=Japan+South Korea
    - |
      U: travel notice mexico belize guatemala || countries=mexico+belize+guatemala
      U: not belize actually || countries=mexico+guatemala
      U: cell 415 555 0109 and text me every time its used || roaming_phone=4155550109; spend_alerts=yes
    - |
      U: I told you I'd be home on the 20th but we're staying two more days || back=2027-03-22 || change
      A: Updated. Having a good time?
      U: 29 degrees and not a cloud || || off_topic
      A: Is 07700 900318 still the number?
      U: yes thats me || roaming_phone=07700900318 || agree
    - |
      U: Is there a fee for cash in Morocco? || || ask
      A: Two percent. Are you going?
      U: Yes, tomorrow. || countries=Morocco; leave=2027-03-11
      A: Daily cash limit?
      U: No preference. Just add the notice. || atm_limit=dontcare || book
- name: open_savings_account
  description: Open a savings account.
  openers: ["I'd like to open a savings account", "want somewhere to put my savings", "thinking of starting a saver"]
  slots:
    product: {type: enum, description: Account product, called: [account type], ask: ["Which account would you like?", "Easy access, fixed or notice?"], say: ["I'll take the {} account", "the {} one suits me", "go with {}"], add: ["the {} one"], values: {easy_access: [instant access, flexible], fixed_term: [fixed rate, bond], notice_90: [90 day notice, notice], junior: [children's, kids]}, implied: {easy_access: ["I need to get at it any time"], fixed_term: ["happy to lock it away for years"], junior: ["it's for my six year old"]}}
    opening_deposit: {type: number, range: [50, 20000], money: true, description: Initial lump sum, called: [opening deposit, lump sum], ask: ["How much to start with?", "Opening deposit?"], say: ["I'll open it with {}", "I have {} to put in now", "start it off with {}"], add: ["with {}"]}
    monthly_top_up: {type: number, range: [10, 800], money: true, description: Regular monthly saving, called: [monthly amount, top-up], ask: ["How much will you add monthly?", "Any regular top-up?"], say: ["I'll add {} a month", "top it up by {} each payday", "I can save {} monthly"], add: ["adding {} a month"]}
    holder: {type: text, pool: person, description: Main account holder, called: [account holder], ask: ["Whose name is it in?", "Main holder?"], say: ["put it in the name of {}", "I'm {}", "the main holder is {}"], add: ["for {}"]}
    goals: {type: text, multiple: true, description: What the customer is saving for, called: [goals], ask: ["What are you saving for?", "Any savings goals?"], say: ["I'm saving for {}", "the goal is {}", "it's meant for {}"], add: ["towards {}"], values: [house deposit, retirement, emergencies, college, new car, honeymoon, loft conversion, trip to Australia]}
    paperless: {type: boolean, description: Statements online only, called: [paperless], ask: ["Happy to go paperless?", "Online statements only?"], implied: {"yes": ["don't post me anything", "online statements are fine", "save the paper"], "no": ["I want statements in the post", "I like a printed copy", "keep sending paper"]}}
  dialogues:
    - |
      U: got 5000 from my nan and want to add 100 a month || opening_deposit=5000; monthly_top_up=100
      A: Easy access pays 3.1, the fixed term 4.2.
      U: the higher rate one || product=fixed_term
      A: Saving for anything?
      U: a house deposit eventually || goals=house deposit
    - |
      A: May I suggest the 90 day notice account?
      U: What else have you got? || || another
      A: Easy access.
      U: That one. It's for emergencies and a new boiler. || product=easy_access; goals=emergencies+new boiler || agree
      A: Paperless?
      U: I'm 78, I'd like it in the post. || paperless=no || refuse
    - |
      U: account for my little girl, Isla Moreno || product=junior; holder=Isla Moreno
      A: Deposit?
      U: 40 || opening_deposit=40
      A: Monthly?
      U: same again || monthly_top_up=40
    - |
      A: That's Dev Anand, 200 to open and 2,000 a month.
      U: name's right, amounts are the wrong way round || holder=Dev Anand; opening_deposit=2000; monthly_top_up=200 || refuse
      A: Fixed. Online statements?
      U: sure || paperless=yes || agree
      U: open it up || || book
    - |
      U: saving for college and a car, maybe 150 monthly || goals=college+car; monthly_top_up=150
      U: scratch the monthly bit im not sure yet || monthly_top_up=
      U: any kind of account will do || product=dontcare
- name: order_foreign_currency
  description: Order travel money for collection at a branch.
  openers: ["I need some travel money", "can I order foreign cash", "want to change some money for a trip"]
  slots:
    ccy: {type: enum, description: Currency bought, called: [currency], ask: ["Which currency?", "What do you need to buy?"], say: ["I need {}", "change it into {}", "I'm after {}"], add: ["in {}"], values: {EUR: [euros], USD: [US dollars, American dollars], JPY: [yen], CHF: [Swiss francs], THB: [baht]}, implied: {EUR: ["whatever they use in France"], JPY: ["it's for Tokyo"], THB: ["we're off to Bangkok"], USD: ["it's to spend in New York"]}}
    spend: {type: number, range: [100, 2500], money: true, description: Home currency to exchange, called: [amount], ask: ["How much are you changing?", "What do you want to spend?"], say: ["I'm changing {}", "{} worth please", "I've got {} to exchange"], add: ["{} worth"]}
    branchTown: {type: text, pool: city, description: Branch for collection, called: [branch], ask: ["Which branch?", "Where will you collect?"], say: ["I'll collect in {}", "the {} branch is nearest", "send it to your {} branch"], add: ["at the {} branch"]}
    collectDate: {type: date, looks: ahead, description: Collection day, called: [collection day], ask: ["Which day will you collect?", "When can you come in?"], say: ["I'll come in {}", "have it ready for {}", "I'm collecting on {}"], add: ["for {}"]}
    collectTime: {type: time, hours: [9, 17], description: Collection time, called: [collection time], ask: ["Around what time?", "What time will you be in?"], say: ["I'll be there at {}", "expect me around {}", "I can pop in at {}"], add: ["at {}"]}
    smallNotes: {type: boolean, description: Prefer low denominations, called: [small notes], ask: ["Would you like small notes?", "Low denominations?"], implied: {"yes": ["nothing bigger than a twenty", "I need small bills for tips", "lots of little notes"], "no": ["big notes are fine", "large bills please", "as few notes as possible"]}}
    buyBack: {type: boolean, description: Add the buy-back rate guarantee, called: [buy-back guarantee], ask: ["Add the buy-back guarantee?", "Want the rate locked for leftovers?"], implied: {"yes": ["add buy-back", "I'll want to sell the leftovers at this rate", "include the guarantee"], "no": ["no buy-back", "I'll spend the lot anyway", "skip the guarantee"]}}
  dialogues:
    - |
      U: £400 of euros please, tens and twenties || spend=400; ccy=EUR; smallNotes=yes
      A: Where and when?
      U: Leeds, friday about half twelve || branchTown=Leeds; collectDate=2027-03-12; collectTime=12:30
      A: Buy-back is 4.99. Add it?
      U: nah there won't be any left || buyBack=no || refuse
    - |
      U: what's the rate on yen today || || ask
      A: 188 to the pound.
      U: ok i'll take 900 pounds worth || ccy=JPY; spend=900 || book
      A: It can be in Bath tomorrow or Bristol today.
      U: today's better || branchTown=Bristol; collectDate=2027-03-10
    - |
      U: need cash for zurich || ccy=CHF
      U: picking up monday at 4 || collectDate=2027-03-15; collectTime=16:00
      U: big notes and yes to the buy back thing || smallNotes=no; buyBack=yes
    - |
      U: I've an order at York for Thursday, can I come Saturday instead || branchTown=York; collectDate=2027-03-13 || change
      A: Yes. 9:15?
      U: bit early || || another
      A: 11:45?
      U: lovely || collectTime=11:45 || agree
    - |
      A: Which currency?
      U: Dollars. American, not Canadian. || ccy=USD
      A: Small notes?
      U: Doesn't matter. || smallNotes=dontcare
      A: How much?
      U: 250 for me and 250 for my wife, one order. || spend=500
- name: debt_repayment_plan
  description: Arrange a repayment plan with a debt advice service.
  openers: ["I'm behind on my payments", "need help sorting out my debts", "can I arrange a payment plan"]
  slots:
    total_owed: {type: number, range: [400, 30000], money: true, description: Total outstanding, called: [total debt, balance], ask: ["How much do you owe in all?", "What's the total?"], say: ["I owe {}", "the debt comes to {}", "I'm {} in the red"], add: ["on {} of debt"]}
    affordable_per_month: {type: number, range: [15, 500], money: true, description: Monthly payment offered, called: [monthly payment, offer], ask: ["What can you afford monthly?", "How much could you pay each month?"], say: ["I can manage {} a month", "my offer is {} monthly", "I've {} left after bills"], add: ["at {} a month"]}
    debt_kinds: {type: enum, multiple: true, description: Kinds of debt held, called: [debts], ask: ["What kinds of debt?", "What are you behind on?"], say: ["I'm behind on {}", "the trouble is {}", "I need to include {}"], add: ["for {}"], values: {credit_card: [my Visa, cards], overdraft: [my overdraft], payday_loan: [a short-term loan], rent_arrears: [rent, back rent], medical: [hospital bills]}, implied: {rent_arrears: ["I owe my landlord"], overdraft: ["my current account is below zero"], medical: ["I never paid for my surgery"]}}
    plan_start: {type: date, looks: ahead, description: First instalment date, called: [start date], ask: ["When can you start?", "Date of the first instalment?"], say: ["I can start {}", "take the first on {}", "begin the plan {}"], add: ["from {}"]}
    in_work: {type: boolean, description: Client is employed, called: [employment], ask: ["Are you working at the moment?", "Do you have a job?"], implied: {"yes": ["I work full time", "I do shifts at a warehouse", "I've just started a job"], "no": ["I was laid off", "I'm between jobs", "I'm retired"]}}
    call_after: {type: time, hours: [8, 20], description: Earliest time an adviser may call, called: [call time], ask: ["From what time can we call?", "When are you free to talk?"], say: ["call after {}", "I'm free from {}", "don't ring before {}"], add: []}
  dialogues:
    - |
      U: lost my job in november and the credit card and overdraft have got away from me || in_work=no; debt_kinds=credit_card+overdraft
      A: How much in total?
      U: 3000 on one and 1200 on the other || total_owed=4200
      A: Could you pay 90 a month?
      U: no chance. 45 tops || affordable_per_month=45 || refuse
    - |
      A: When can an adviser call?
      U: after 7
      A: Seven in the morning?
      U: no pm, I'm at work all day || call_after=19:00; in_work=yes || refuse
      A: And what's the debt?
      U: hospital bills, $11,800 || debt_kinds=medical; total_owed=11800
    - |
      U: behind with the landlord and a payday loan || debt_kinds=rent_arrears+payday_loan
      U: my brother's clearing the loan so just the rent || debt_kinds=rent_arrears
      U: 120 monthly from the 26th || affordable_per_month=120; plan_start=2027-03-26
    - |
      U: Will this stay on my credit file for 6 years? || || ask
      A: It may. Shall I go ahead with 75 a month from April 1st?
      U: Yes, alright. || affordable_per_month=75; plan_start=2027-04-01 || agree, book
      A: When can we ring?
      U: Any time. || call_after=dontcare
    - |
      U: need to lower my plan to 30 || affordable_per_month=30 || change
      A: Is the balance still 2,150?
      U: yeah about that || total_owed=2150 || agree
      A: Are you working?
      U: three days a week at a cafe || in_work=yes
