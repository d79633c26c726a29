<h1>era-eye</h1>
